"""The web service: practice, sitting an exam, and the teacher's pages. It only calls `quizgen.api` and below.

To add pages, make a subpackage that has a Flask `blueprint`, name it in `app.py`, and put its templates,
CSS, JavaScript and `strings.yaml` in `templates/web/<area>/`.

- `site.current()` gives the exam's folder, the banks, the state folder and the teacher's secret.
- A page extends `base.html`, and fills the blocks `title`, `content` and, if it likes, `head`, `nav` and
  `width` (`wide` or `narrow`). `css/site.css` and `css/controls.css` hold the design system.
- `say("area.name", count=2)` gives a string in the reader's language, `language`, in templates and from
  `strings`. `asset("web/area/page.js")` gives a file's address. Inline scripts and `<style>` are refused.
- A form that posts includes `{{ csrf_field() }}`. A script uses `post` from `js/site.js`.
- A `Refusal` becomes a page with its message and status 400, or `{"error": ...}` for `post`. So does any
  `QuizgenError` on the teacher's pages; elsewhere it is only logged. `abort(403, say(...))` gives another
  status. `flash(text, "good")` shows on the next page.
- A body may be 1 MB. A view that takes files is decorated with `guards.upload_limit(megabytes)`.
- `widgets.html` shows a question and takes its answers. Pass it a `render.screen.Screen`.
"""
