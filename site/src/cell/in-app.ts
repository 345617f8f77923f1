/** The browsers inside other apps, which mostly cannot save a file that a page has made. */

const IN_APP =
  /MicroMessenger| QQ\/|Weibo|DingTalk|AlipayClient|Lark\/|aweme|FBAN|FBAV|Instagram| Line\/|; wv\)/;

/** Calls `advise` after each attempt to save. The attempt is still made: no page can tell if it worked. */
export function onSavingInApp(root: HTMLElement, advise: () => void): void {
  if (!IN_APP.test(navigator.userAgent)) return;
  root.addEventListener("click", ({ target }) => {
    const control = target instanceof Element ? target.closest("a, button") : null;
    if (control?.closest("[download], [data-icon=download]")) advise();
  });
}
