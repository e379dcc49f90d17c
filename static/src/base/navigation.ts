/** Going to another page of the site. */

/** Another site's frame may hold only an embedded page, so from there a new tab opens. */
export function openPage(address: string | URL): void {
  // templates/base.html gives an embedded page's links their target.
  const target = document.querySelector("base")?.target;
  const page = new URL(address, location.href);
  if (!target) location.assign(page);
  else {
    page.search = page.search.replace(/([?&])embed=1(&|$)/, "$1");
    open(page, target, "noopener");
  }
}
