package ansible

import (
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/model"
)

func explain(line model.Line, _ *model.Change, _ *model.Attribute) []string {
	return []string{meaning(line)}
}

func meaning(line model.Line) string {
	switch {
	case line.Role == model.ValueLine && line.Action == model.Create:
		return "`+` This line is there after the task, and was not before."
	case line.Role == model.ValueLine && line.Action == model.Delete:
		return "`-` This line is there before the task, and is gone after it."
	case line.Role == model.ValueLine && strings.HasPrefix(line.Text, "@@"):
		return "Where the lines below stand: their first line and their number, before (`-`) and after (`+`)."
	case line.Role == model.ValueLine:
		return "Part of a file or of a task’s result, shown for context. It has no symbol, so it is not a change."
	case line.Role == model.SummaryLine && strings.Contains(line.Text, "ok="):
		return "One host’s totals. `ok` includes the tasks counted in `changed`. `skipped` can hide tasks that a real run would carry out."
	}
	return openings.Match(line.Text, strings.HasPrefix, "Ansible’s or the pipeline’s own words. This line reports no change.")
}

var openings = phrase.Clues{
	{"PLAY RECAP", "The totals follow, one line for each host. They count tasks, not files or lines."},
	{"PLAY [", "A play starts: a list of tasks for a group of hosts."},
	{"TASK [", "A task starts. Its name is what its author wrote; the lines below say what it does on each host."},
	{"RUNNING HANDLER", "A handler runs only because a task that notifies it reported a change. Handlers often restart services."},
	{"changed:", "The task changes this host, or with `--check` would change it. Its diff, if there is one, is just above."},
	{"ok:", "The task found nothing to change on this host."},
	{"skipping:", "The task did not run here. Either its condition was false, or check mode cannot try it, and then a real run still will."},
	{"fatal:", "The task failed on this host, or could not reach it. Unless the play handles that, the host’s later tasks are not tried."},
	{"failed:", "The task failed for this item on this host."},
	{"...ignoring", "The task has `ignore_errors`, so the play goes on in spite of the failure."},
	{"--- before", "A diff starts. Lines marked `-` are from the host as it is now."},
	{"+++ after", "Lines marked `+` are what the task leaves there."},
	{"[WARNING]", "A warning. The run goes on."},
	{"[ERROR]", "An error. A result below it says which host it stopped. With none, Ansible itself gave up."},
	{"ERROR!", "Ansible itself gave up, so later tasks were not tried."},
}
