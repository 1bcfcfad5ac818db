// The files of this version of the site, as the build lists them in index.html.

const listed = JSON.parse(document.getElementById("files").textContent);

// A download gains `response`, and if it came over the network a `spare` copy to keep offline.
export const FILES = Object.entries(listed).map(([path, size]) => {
  const [folder, name] = path.split(/\/(.*)/);
  return { folder, name, size, url: new URL(path, location.href).href };
});

export const file = (name) => FILES.find((each) => each.name === name);

// Starts these downloads side by side, and tells `arrived` what share of their bytes is here.
// Without `arrived` nothing is counted or copied, which suits files that are already kept offline.
export function download(files, arrived) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  // Another try must not be given the same damaged copy by the HTTP cache.
  const again = performance.getEntriesByType("navigation")[0]?.type === "reload";
  let bytes = 0;

  async function count(each, response) {
    const reader = response.body.getReader();
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      bytes += chunk.value.length;
      arrived(bytes / total);
    }
    if (size !== each.size) throw new Error("it arrived damaged");
  }

  async function start(each) {
    const blame = (error) => {
      throw new Error(`Could not download ${each.name}: ${error.message}.`);
    };
    let counted;
    each.response = fetch(each.url, { cache: again ? "no-cache" : "default" })
      .then((response) => {
        if (!response.ok) throw new Error(`the server answered ${response.status}`);
        if (!arrived) return response;
        each.spare = response.clone();
        counted = count(each, response.clone()).catch(blame);
        return response;
      })
      .catch(blame);
    await each.response;
    await counted;
  }

  return Promise.all(files.map(start));
}
