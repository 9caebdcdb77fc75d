/** What a notice says beyond its title, which agents often open with in nearly the same words. */
export function noticeDetail(title: string, text: string): string {
  return text.replace(new RegExp(`^[\\w ]*${title}(?:[.:!]\\s*|\\s+[·∙-]\\s+|$)`, 'i'), '');
}
