/** How long `mark` takes, for one program and for a class. */
export default async function* measure() {}
