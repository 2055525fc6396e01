import { useLanguage } from "./index";

/** In the page's language, as the reader's country writes them: "31 December" in Britain, "December 31" in the US. */
export function useDates(options: Intl.DateTimeFormatOptions) {
  const language = useLanguage();
  const local = navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag));
  const dates = new Intl.DateTimeFormat(local ?? language, options);
  const text = ({ type, value }: Intl.DateTimeFormatPart) =>
    language === "fr" && type === "day" && value === "1" ? "1er" : value;
  return { format: (date?: Date | number) => dates.formatToParts(date).map(text).join("") };
}
