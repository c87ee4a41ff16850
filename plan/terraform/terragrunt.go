package terraform

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// A unit can fail before Terraform runs, and then only Terragrunt's own words tell of it.

var (
	// Each pattern's group is the unit, in the wording of one version or another.
	failedUnit = []lazy.Regexp{
		lazy.Delayed(`Unit '([^']+)' did not run`),
		lazy.Delayed(`Dependency \S+ of (?:module|unit) (\S+) just finished with an error`),
		lazy.Delayed(`Cannot process (?:module|unit) (?:Module |Unit )?(\S+)`),
		lazy.Delayed(`(?:Module|Unit) (\S+) has finished with an error`),
		lazy.Delayed(`is a dependency of (\S+) but detected no outputs`),
		lazy.Delayed(`^\s*\* Failed to execute "\S+ (?:init|plan)[^"]*" in (\S+)`),
		lazy.Delayed(`^\s*\* (\S+/terragrunt\.hcl):\d+`),
		lazy.Delayed(`^ERROR +\[([^\]]+)\] `),
		lazy.Delayed(`^time=\S+ level=error .*?prefix=\[?([^\s\]]+)`),
	}
	// Terragrunt's closing words, which do not always name a unit.
	failedRun     = lazy.Delayed(`^(?:ERROR +|ERRO\[\d+\] |time=\S+ level=error msg=)(?:Run failed|(?:\d+ )?errors? occurred|Unable to determine underlying exit code)`)
	failedInTotal = lazy.Delayed(`^ {3}(?:Failed|Early Exits) +(\d{1,6})$`)
	logHead       = lazy.Delayed(`^\s*\* |^ERROR +(?:\[[^\]]+\] )?(?:Error: )?|^time=.*? msg=(?:Error: )?`)
)

// unitFailures is what Terragrunt says went wrong in one log.
type unitFailures struct {
	units, messages []string
	named           unitSet
	atLeast         int // how many units failed
	inTotals        int
	changesAreError bool // -detailed-exitcode makes a sound plan exit with 2
}

func (f *unitFailures) read(line string) {
	if strings.HasPrefix(line, "{") && strings.Contains(line[:min(len(line), 128)], `"level":"error"`) {
		f.readJSON(line)
		return
	}
	line = line[:min(len(line), 1024)]
	if strings.HasPrefix(line, "    ") || !lex.ContainsAny(line, "rror", "ERRO", "Unit ", "Failed", "Early", "terragrunt.hcl", "Cannot process", "exit status 2") {
		return
	}
	if strings.HasSuffix(line, "exit status 2") || lex.ContainsAny(line, "exit status 2 ", "-detailed-exitcode") {
		f.changesAreError = true
		return
	}
	if m := failedInTotal.FindStringSubmatch(line); m != nil {
		n, _ := strconv.Atoi(m[1]) // the pattern admits six digits at most
		f.inTotals += n
	} else if failedRun.MatchString(line) {
		f.atLeast = 1
	}
	for _, pattern := range failedUnit {
		if m := pattern.FindStringSubmatch(line); m != nil {
			if unit := unitName(m[1]); unit != "." && !f.named.has(unit) {
				f.named.add(unit)
				f.units, f.messages = append(f.units, unit), append(f.messages, strings.TrimSpace(line[len(logHead.FindString(line)):]))
			}
			return
		}
	}
}

func (f *unitFailures) readJSON(line string) {
	var entry struct {
		Prefix, Msg string
		Dir         string `json:"working-dir"`
	}
	if json.Unmarshal([]byte(line), &entry) != nil {
		return
	}
	head := "ERROR  "
	if unit := cmp.Or(entry.Dir, entry.Prefix); unit != "" {
		head += "[" + unit + "] "
	}
	for part := range strings.SplitSeq(head+entry.Msg, "\n") {
		if !strings.HasPrefix(part, "{") {
			f.read(part)
		}
	}
}

// unitName gives the folder of a path inside a unit.
func unitName(inside string) string {
	inside, _, _ = strings.Cut(strings.ReplaceAll(inside, `\`, "/"), "/.terragrunt-cache")
	return path.Clean(strings.TrimSuffix(inside, "/terragrunt.hcl"))
}

// unitSet knows a unit by its absolute path or by a relative one, since one log uses both.
type unitSet struct{ whole, tails map[string]bool }

// tailsOf gives b/c and c for /a/b/c, after the path itself. Only an absolute path has any.
func tailsOf(unit string) []string {
	const deepest = 32
	tails := []string{unit}
	for rest, more := unit, path.IsAbs(unit) || strings.Contains(unit, ":/"); more && len(tails) < deepest; {
		if _, rest, more = strings.Cut(rest, "/"); more {
			tails = append(tails, rest)
		}
	}
	return tails
}

func (s *unitSet) add(unit string) {
	if s.whole == nil {
		s.whole, s.tails = map[string]bool{}, map[string]bool{}
	}
	s.whole[unit] = true
	for _, tail := range tailsOf(unit) {
		s.tails[tail] = true
	}
}

func (s *unitSet) has(unit string) bool {
	return s.tails[unit] || slices.ContainsFunc(tailsOf(unit), func(tail string) bool { return s.whole[tail] })
}

func showsTerragrunt(line string) bool {
	return lex.ContainsAny(line[:min(len(line), 512)], "erragrunt", "STDOUT ", "STDERR ", "level=std", `"level":"std`, "finished with an error")
}

// withFailedUnits adds a failed plan for each unit that Terragrunt says failed, and that has no plan.
func withFailedUnits(plans []*model.Plan, lines []string) []*model.Plan {
	if !slices.ContainsFunc(lines, showsTerragrunt) { // other programs log "ERROR [name]" too
		return plans
	}
	var f unitFailures
	for _, line := range lines {
		f.read(line)
	}
	var planned unitSet
	var nameless []*model.Plan
	for _, p := range plans {
		if p.Label != "" {
			planned.add(unitName(p.Label))
		} else if p.Status == model.Failed {
			nameless = append(nameless, p)
		}
	}
	var missing []*model.Plan
	for i, unit := range f.units {
		if !planned.has(unit) {
			missing = append(missing, failedPlan(unit, f.messages[i]))
		}
	}
	if len(missing) == 1 && len(nameless) == 1 { // a log without prefixes
		nameless[0].Label, missing = missing[0].Label, nil
	}
	plans = append(plans, missing...)
	erred := 0
	for _, p := range plans {
		if p.Status == model.Failed || slices.ContainsFunc(p.Notices, func(n model.Notice) bool { return n.Kind == model.ToolError }) {
			erred++
		}
	}
	if len(plans) > 0 && erred < max(f.atLeast, f.inTotals) && !f.changesAreError {
		plans = append(plans, failedPlan("", "Terragrunt reports a failure that none of this log's plans accounts for."))
	}
	return plans
}

func failedPlan(unit, message string) *model.Plan {
	p := &model.Plan{Format: Text, Label: unit}
	markFailed(p)
	p.Lines = append(p.Lines, model.Line{Text: "Error: " + message, Role: model.NoticeLine})
	p.AddNotice(model.ToolError, len(p.Lines), message)
	return p
}
