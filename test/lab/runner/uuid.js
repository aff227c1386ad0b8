const digit = () => Math.floor(Math.random() * 16).toString(16);

/** Every job would wait for node:crypto to load, and these ids guard nothing. */
export const randomUUID = () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit);
