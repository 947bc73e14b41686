// Sorts and filters the tables. The page is complete without it.
"use strict";

const MOST_SHOWN = 500;  // laying out thousands of rows would make each keystroke lag
const collator = new Intl.Collator("en", { numeric: true });

function sortKey(cell, isNumeric) {
  if (!isNumeric) return cell.textContent;
  return cell.dataset.v ? Number(cell.dataset.v) : null;
}

// Cells with no value come last in either direction.
function compare(a, b, direction) {
  if (a === null || b === null) return (a === null) - (b === null);
  return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
}

// "soa" means the layout and not "aosoa": a word that is a whole cell somewhere must be one here.
// Numbers match with or without their commas.
function matcher(query, wholeCells) {
  const words = query.toLowerCase().replaceAll(",", "").split(/\s+/).filter(Boolean);
  return ({ cells }) => words.every((word) =>
    wholeCells.has(word) ? cells.includes(word) : cells.some((cell) => cell.includes(word)));
}

function enhance(box) {
  const body = box.querySelector("tbody");
  const input = box.querySelector("input");
  const rows = [...body.rows].map((element) => ({
    element,
    cells: [...element.cells].map((cell) => cell.textContent.toLowerCase().replaceAll(",", "")),
  }));
  const wholeCells = new Set(rows.flatMap((row) => row.cells));
  let matching = rows;
  let limit = 0;

  function show(most) {
    limit = most;
    body.replaceChildren(...matching.slice(0, limit).map((row) => row.element));
  }

  function refresh() {
    matching = rows.filter(matcher(input?.value ?? "", wholeCells));
    show(MOST_SHOWN);
    if (input) box.querySelector("output").value = `${matching.length} of ${rows.length} rows`;
  }

  const headers = [...box.querySelectorAll("th")];
  headers.forEach((header, column) => header.addEventListener("click", () => {
    const direction = header.ariaSort === "ascending" ? -1 : 1;
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.ariaSort = direction > 0 ? "ascending" : "descending";
    rows.forEach((row) => { row.key = sortKey(row.element.cells[column], header.matches(".n")); });
    rows.sort((a, b) => compare(a.key, b.key, direction));
    refresh();
  }));
  input?.addEventListener("input", refresh);
  box.querySelector(".scroll").addEventListener("scroll", ({ target }) => {
    const nearEnd = target.scrollTop + 3 * target.clientHeight > target.scrollHeight;
    if (nearEnd && limit < matching.length) show(limit + MOST_SHOWN);
  });
  refresh();
}

document.querySelectorAll(".table").forEach(enhance);
