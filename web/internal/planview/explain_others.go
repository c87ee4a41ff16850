package planview

import (
	"strings"

	"github.com/planschool/planschool/plan/model"
)

func explainAnsible(line model.Line) string {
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
	return match(line.Text, strings.HasPrefix, ansibleLines, "Ansible’s or the pipeline’s own words. This line reports no change.")
}

var ansibleLines = []phrase{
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
	{"[ERROR]", "An error. The result below it says which host it stopped."},
	{"ERROR!", "Ansible itself gave up, so later tasks were not tried."},
}

func explainJoomiz(line model.Line) string {
	switch {
	case line.Drift:
		return "Drift: something has changed outside Joomiz. It is a report, not a planned change."
	case line.Role == model.ResourceLine:
		return subject + " will be " + lookOf(line.Action).past + ". The word in brackets is the change; the status after it only says whether planning worked."
	case line.Role == model.HeaderLine:
		return "A type of resource starts. `succeeded` or `failed` says whether it could be planned, not whether its changes are safe."
	case line.Role == model.AttributeLine && strings.HasSuffix(line.Text, "(known after apply)"):
		return subject + " has no value yet. " + unknownMeaning
	case line.Role == model.AttributeLine:
		return subject + " is a value of the resource above. Joomiz prints one value, with no before and after."
	case line.Role == model.SummaryLine && !strings.HasPrefix(line.Text, "plan "):
		return "How many resources the plan lists. It does not say how many of them are removed."
	}
	return match(line.Text, strings.HasPrefix, joomizLines, "The provisioner’s or the pipeline’s own words.")
}

var joomizLines = []phrase{
	{"plan for ", "The file that was planned, and the environment. Check that it is the environment you expect."},
	{"plan succeeded, but", "Planning ran, but could not look at everything, so changes may be missing."},
	{"plan succeeded", "Planning worked. That says nothing about whether the changes are safe."},
	{"plan failed", "Planning did not finish, so there is nothing to approve."},
	{"incomplete:", "What Joomiz could not check. A change there would not show in this plan."},
	{"warning:", "A warning. Read the verdict line to see whether it left the plan incomplete."},
	{"error:", "An error that stopped part of the planning."},
}
