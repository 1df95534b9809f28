// What a page says, and whether it has room for it.

/** Every word of the page: shown, hidden, spoken, or in a tooltip. */
export function wordsOf(page) {
  return page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(':not(noscript, option, #code)')) {
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
      for (const name of ['alt', 'aria-label', 'placeholder', 'title', 'data-empty']) {
        texts.push(element.getAttribute(name));
      }
    }
    const words = texts.join(' ').toLowerCase();
    return [...new Set(words.match(/\p{L}{2,}/gu))];
  });
}

/** The words that Fluent files can show, without those of keys, arguments and comments. */
export function wordsIn(sources) {
  const syntax = /^#.*|^\s*[\w.-]+ *=|\$\w+|\[\w+\]|\{ *[a-z-][\w-]* *\}|\\u\w{4}/gm;
  const text = sources.join('\n').replace(syntax, ' ').toLowerCase();
  return text.match(/\p{L}{2,}/gu);
}

/** The shown texts that are cut off, stick out of their boxes, or break within a word. */
export function misfits(page) {
  return page.evaluate(async () => {
    // A label shrinks in the frame after the one that lays it out.
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const rectsOf = (node, start, end) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      return [...range.getClientRects()].filter(({ width }) => width > 0);
    };
    const isBox = 'button, .button, .banner, .row, .panel, .plot, .resource, .locked li';
    const faultOf = (node) => {
      const rects = rectsOf(node, 0, node.length);
      let [fault, scrolls] = [null, false];
      for (let box = node.parentElement; box; box = box.parentElement) {
        const style = getComputedStyle(box);
        // For screen readers alone.
        if (style.clipPath !== 'none') return null;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const clips = style.overflowX !== 'visible';
        scrolls ||= style.overflowY === 'auto';
        // Within a line's leading, no letter is lost.
        const isOut = (rect) =>
          rect.left < left - 1 ||
          rect.right > right + 1 ||
          (clips && !scrolls && (rect.top < top - 4 || rect.bottom > bottom + 4));
        if ((clips || box.matches(isBox)) && rects.some(isOut)) fault ??= 'does not fit';
        if (style.position === 'fixed') break;
      }
      if (rects.some(({ left, right }) => left < 0 || right > innerWidth)) fault ??= 'is outside';
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        if (rectsOf(node, index, index + word.length).length > 1) fault ??= `breaks in ${word}`;
      }
      return fault;
    };
    const faults = [];
    // Badges stick out by design, and a card's face leaves out the effects beyond four.
    const texts = ':not(option, .unread b, .count b, .effects *)';
    for (const element of document.body.querySelectorAll(texts)) {
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      for (const node of element.childNodes) {
        const fault = node instanceof Text && node.data.trim() && faultOf(node);
        if (fault) faults.push(`"${node.data}" ${fault}`);
      }
    }
    const ruler = document.createElement('canvas').getContext('2d');
    for (const field of document.querySelectorAll('[placeholder]')) {
      if (!field.checkVisibility()) continue;
      const { fontSize, fontFamily, paddingLeft } = getComputedStyle(field);
      ruler.font = `${fontSize} ${fontFamily}`;
      const room = field.clientWidth - 2 * parseFloat(paddingLeft);
      if (ruler.measureText(field.placeholder).width > room)
        faults.push(`"${field.placeholder}" does not fit`);
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push('the page is too wide');
    return faults;
  });
}
