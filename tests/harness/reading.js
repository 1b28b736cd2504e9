// Lists the words on the overlay that a viewer could not read: cut by a box, off the screen, or too like their plate.
(() => {
  const faults = new Set();
  const channels = (colour) => {
    const probe = document.createElement("canvas").getContext("2d");
    probe.fillStyle = colour;
    probe.fillRect(0, 0, 1, 1);
    return [...probe.getImageData(0, 0, 1, 1).data];
  };
  const luminance = (colour) => {
    const [red, green, blue] = channels(colour).map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const plate = luminance(getComputedStyle(document.documentElement).getPropertyValue("--surface-1"));
  const onOwnColour = ".outlined, .price, .badge, .paid, [data-style=citadel] .tab, .board-rank, .fighter-mark, .featured h2, .featured .run-note";

  const walker = document.createTreeWalker(document.getElementById("stage"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode, walker.currentNode.parentElement];
    const range = new Range();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > 1);
    if (!text.data.trim() || !lines.length || parent.closest(".icon, .resting")) continue;
    const fault = (what) => faults.add(`${what}: ${text.data}`);

    const ink = luminance(getComputedStyle(parent).color);
    const isOnPlate = parent.closest(".plate, .feed-line, .run-line") && !parent.closest(onOwnColour);
    if (isOnPlate && Math.max(ink, plate) / Math.min(ink, plate) < 4.4) fault("faint");

    // A name may end in an ellipsis, once enough of it shows.
    const name = parent.closest(".name");
    if (name && name.scrollWidth > name.clientWidth + 1 && name.clientWidth < 60) fault(`too little in .${name.parentElement.className}`);
    if (name || parent.closest("h2")) continue;

    // Pages take their turns, credits roll, and the words after a command or the loaders may make way.
    const mayWrapAway = parent.closest(".pages, .rolling, .siege-field .catapult em") || parent.matches(".run-prompt p");
    for (let box = parent; box; box = box.parentElement) {
      // A grown goal stands out of its strip.
      if (box.matches(".strip > .plate") && parent.closest(".strip-card")) continue;
      if (getComputedStyle(box).overflow === "visible" && !box.matches(".plate, .run-line")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isAcross = lines.some((line) => line.left < left - 1 || line.right > right + 1);
      const isBelow = lines.some((line) => line.top + line.height / 2 < top || line.top + line.height / 2 > bottom);
      if (!parent.closest(".tab") && (isAcross || (isBelow && !mayWrapAway))) fault(`cut by .${box.className}`);
    }
  }
  return [...faults];
})()
