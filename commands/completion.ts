import { toolText } from '../src/i18n/command-line/tools.ts';
import type { Command } from './core/command.ts';
import { wrongUsage } from './core/failure.ts';

/** Each asks `comptoir __complete` for the candidates, so it never goes stale, and offers files when there are none. */
const scripts = new Map([
  [
    'bash',
    `_comptoir() {
  local IFS=$'\\n'
  COMPREPLY=($(comptoir __complete "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
  if [[ \${COMPREPLY[0]} == *= ]]; then compopt -o nospace 2>/dev/null; fi
}
complete -o default -F _comptoir comptoir`,
  ],
  [
    'zsh',
    `#compdef comptoir
_comptoir() {
  local -a found
  found=(\${(f)"$(comptoir __complete "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( ! \${#found} )); then compset -P 1 '--*='; _files
  elif [[ $found[1] == *= ]]; then compadd -S '' -a found
  else compadd -a found; fi
}
if [[ $funcstack[1] == _comptoir ]]; then _comptoir "$@"; else compdef _comptoir comptoir; fi`,
  ],
  [
    'fish',
    `function __comptoir_complete
  set -l before (commandline -opc)
  set -l current (commandline -ct)
  set -l found (comptoir __complete $before[2..] "$current" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$current"; end
end
complete -c comptoir -f -a '(__comptoir_complete)'`,
  ],
]);

export const command: Command = {
  arguments: '<SHELL>',
  details: [toolText.aboutCompletion],
  examples: ['completion bash', 'completion fish > ~/.config/fish/completions/comptoir.fish'],
  complete: (args) => (args.length === 0 ? [...scripts.keys()] : []),
  async run({ print }, _flags, [shell = '']) {
    const script = scripts.get(shell);
    if (!script) throw wrongUsage(toolText.unknownShell({ names: [...scripts.keys()].join(', ') }));
    print(script);
  },
};
