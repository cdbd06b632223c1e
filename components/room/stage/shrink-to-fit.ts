/** A ref that scales a box down to its parent's height, for a screen that nobody scrolls. */
export function shrinkToFit(box: HTMLElement | null): (() => void) | undefined {
  const area = box?.parentElement;
  if (!box || !area) return;
  box.style.maxHeight = 'none';
  const sizes = new ResizeObserver(() => {
    box.style.transform = `scale(${Math.min(1, area.clientHeight / box.offsetHeight)})`;
  });
  sizes.observe(area);
  sizes.observe(box);
  return () => sizes.disconnect();
}
