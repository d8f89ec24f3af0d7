/** Where GitHub Pages serves a repository's site. It redirects from there to any domain of the owner's. */
export function addressOfSite(repository: string): string | undefined {
  const [, owner, name] = /^https:\/\/github\.com\/([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(repository) ?? [];
  const host = `${owner}.github.io`.toLowerCase();
  return name && `https://${host}/${name.toLowerCase() === host ? "" : `${name}/`}`;
}
