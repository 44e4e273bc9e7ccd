export function person(username, role = 'consultant') {
  return { username, email: `${username}@example.com`, firstname: 'Nadia', lastname: 'Morel', role };
}

export const southCompany = {
  name: 'Atelier Sud',
  email: 'contact@sud.example',
  domain: 'sud.example',
  address: '3 quai Neuf',
  city: 'Marseille',
  country: 'FR',
  tax: 'FR00123456782',
  adminName: 'marc',
  adminEmail: 'marc@sud.example',
  adminFirstname: 'Marc',
  adminLastname: 'Vidal',
};
