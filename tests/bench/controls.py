"""From moving a lesson's control to the complete output of its cell."""

from statistics import median

from browsers import launch_chromium
from hosts import hosting
from report import row

from communitylab_builder.paths import SITE

LIMIT = 0.5
# The published experiment runs networkx's Louvain, and networkx generates LFR's 1,000 nodes.
WITHOUT_LIMIT = {"consensus/experiment", "lfr/network", "lfr/accuracy", "lfr/null"}

# Each control goes to either side of its value, and back. The result is the seconds of each move.
MOVE_EVERY_CONTROL = """async (cell) => {
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    async function complete() {
        const isDrawing = () => [...cell.querySelectorAll("[data-kind=network]")].some(
            (view) => !view.querySelector(".cl-stage:not([aria-busy])"));
        const isRunning = () => ["starting", "running"].includes(cell.getAttribute("state"));
        while (isRunning() || isDrawing()) await pause(2);
        if (cell.getAttribute("state") !== "done") throw new Error(cell.innerText);
        await Promise.all([...cell.querySelectorAll("[data-output] img")].map((i) => i.decode()));
    }
    function tour(control) {
        if (control.type === "checkbox") return ["checked", [!control.checked, control.checked]];
        const [now, step] = [Number(control.value), Number(control.step) || 1];
        const others = control.options
            ? [...control.options].map((option) => option.value).filter((v) => v !== control.value)
            : [now + step, now > 0 && now > control.min ? now - step : now + 2 * step];
        return ["value", [...others.slice(0, 2), control.value]];
    }
    cell.querySelector("[data-output]").scrollIntoView();
    await cell.run();
    await complete();
    const seconds = [];
    for (const control of cell.querySelectorAll(".cl-controls :is(input, select)")) {
        const [property, values] = tour(control);
        for (const value of values) {
            await pause(200);
            const moved = performance.now();
            control[property] = value;
            control.dispatchEvent(new Event("change", { bubbles: true }));
            if (cell.getAttribute("state") === "done") throw new Error(`${cell.id} did not run`);
            await complete();
            seconds.push((performance.now() - moved) / 1000);
        }
    }
    return seconds;
}"""


def lesson_names():
    """The lessons proper: tools and unlisted pages state a kind."""
    settings = sorted((SITE / "lessons").glob("*/lesson.toml"))
    return [path.parent.name for path in settings if "kind =" not in path.read_text("utf-8")]


def measure(playwright, dist, names=None):
    with hosting(dist) as server, launch_chromium(playwright) as browser:
        for name in names or lesson_names():
            page = browser.new_page(service_workers="block")
            page.goto(f"{server.url}en/{name}/")
            page.locator("py-cell[state]").last.wait_for(state="attached")
            for cell in page.locator("py-cell:has(.cl-controls :is(input, select))").all():
                case = f"{name}/{cell.get_attribute('id')}"
                seconds = cell.evaluate(MOVE_EVERY_CONTROL)
                ours = f"{median(seconds):.2f} s (slowest {max(seconds):.2f})"
                if case in WITHOUT_LIMIT:
                    row(case, ours=ours)
                else:
                    row(case, ours=ours, target=f"<= {LIMIT} s", met=median(seconds) <= LIMIT)
            page.close()
