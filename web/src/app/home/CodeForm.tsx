import { useState } from "preact/hooks";
import { useShellWords } from "../../kit/i18n/shell";
import { FormProblem } from "../../kit/Problem";
import { navigate, urlOf } from "../../kit/router";
import { useSubmit } from "../../kit/submit";
import { call } from "../../link/call";
import css from "./home.module.css";

export function CodeForm() {
  const words = useShellWords();
  const [code, setCode] = useState("");
  const { submit, busy, problem } = useSubmit(async () => {
    // An installed app has no address bar, so a link is pasted here.
    if (code.trim().startsWith(urlOf(".").href)) return navigate(code.trim());
    const { id, room } = await call("POST codes", { code });
    navigate(`${room ? "r" : "t"}/${id}`);
  });
  return (
    <form class={css.code} onSubmit={submit}>
      <div class="shell-row">
        <input
          class="input"
          inputMode="numeric"
          autocomplete="off"
          required
          maxLength={500}
          aria-label={words.code}
          placeholder={words.code}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          {words.joinByCode}
        </button>
      </div>
      <FormProblem problem={problem} />
    </form>
  );
}
