import { useLanguage } from "./index";

/** In the page's language, as the reader's country writes them: "31 December" in Britain, "December 31" in the US. */
export function useDates(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const language = useLanguage();
  const local = navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag));
  return new Intl.DateTimeFormat(local ?? language, options);
}
