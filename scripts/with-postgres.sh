#!/bin/bash
# Runs a command beside a throw-away PostgreSQL cluster on loopback, and removes the cluster afterwards.
# Usage: scripts/with-postgres.sh npx vitest run test/server
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
[ -x "$bin/initdb" ] || bin=$(pg_config --bindir)
folder=$(mktemp -d)
port=$(node -e 'const s = require("net").createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')

# PostgreSQL refuses to run as root.
owner=
if [ "$(id -u)" = 0 ]; then
  owner='runuser -u postgres --'
  chown postgres "$folder"
fi

# The tests that restart the cluster call this too.
cat > "$folder/control" <<EOF
#!/bin/sh
cd / && exec $owner "$bin/pg_ctl" --silent --wait -D "$folder/data" -l "$folder/log" \\
  -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c max_connections=300" "\$@"
EOF
chmod +x "$folder/control"
trap '"$folder/control" stop -m immediate || true; rm -rf "$folder"' EXIT

(cd / && $owner "$bin/initdb" --no-sync --auth=trust --username=comptoir --encoding=UTF8 --locale=C "$folder/data" > /dev/null)
"$folder/control" start

export COMPTOIR_TEST_DATABASE_URL="postgres://comptoir@127.0.0.1:$port/postgres"
export COMPTOIR_TEST_PG_CTL="$folder/control"
"$@"
