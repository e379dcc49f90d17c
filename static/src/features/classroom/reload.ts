/** Loads the teacher's page again, on whatever the class is on. */
export function reloadOnClassRun(): void {
  const address = new URL(location.href);
  address.searchParams.delete("show");
  address.hash = "";
  history.replaceState(history.state, "", address);
  location.reload();
}
