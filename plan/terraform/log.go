package terraform

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-faster/jx"
	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/refusal"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

// ReadLog finds every Terraform plan in a log, as text or as JSON.
func ReadLog(texts []string, limit *budget.Budget) ([]*model.Plan, error) {
	var plans, missing []*model.Plan
	var other error // what the log holds in place of a plan
	for _, stream := range logtext.Streams(texts, limit.Halt()) {
		runs, lines, err := readText(stream.Lines, limit)
		if err != nil {
			return nil, err
		}
		var found []*model.Plan
		for _, run := range joinRuns(runs) {
			found = append(found, run.finish(lines))
		}
		for _, p := range missingPlans(runs, lines) {
			p.Label, missing = cmp.Or(stream.Label, p.Label), append(missing, p)
		}
		embedded, err := readEmbeddedJSON(lines, limit)
		if r, ok := errors.AsType[plainError](err); ok {
			other = r.error
		} else if errors.Is(err, refusal.ErrBrokenJSON) && len(found) > 0 {
			noteDamagedJSON(found[len(found)-1])
		} else if err != nil {
			return nil, err
		}
		found = append(found, withoutTwins(embedded, found)...)
		found = append(found, withoutTwins(readEventStream(lines, limit.Halt()), found)...)
		for _, p := range found {
			p.Label = cmp.Or(stream.Label, p.Label)
			plans = append(plans, p)
		}
	}
	// Alone, a project's name or a line that looks like a plan's does not make a file a plan.
	if len(plans) > 0 || slices.ContainsFunc(missing, func(p *model.Plan) bool { return p.Label != "" && p.Status == model.Failed }) {
		plans = append(plans, missing...)
	}
	if plans = withFailedUnits(withoutRetoldErrors(plans), texts); len(plans) == 0 {
		return nil, other
	}
	return plans, nil
}

// noteDamagedJSON takes the JSON for a copy of the text's changes, if there are any.
func noteDamagedJSON(p *model.Plan) {
	const message = "This log also holds JSON that is cut short or damaged, and was not read."
	if p.Status == model.NoChanges {
		addPartialNote(p, message)
	} else {
		p.AddNotice(model.ToolWarning, 0, message)
	}
}

// withoutRetoldErrors drops Terragrunt's closing list of its units' errors,
// which would read as one more failed plan.
func withoutRetoldErrors(plans []*model.Plan) []*model.Plan {
	told := map[string]bool{}
	for _, p := range plans {
		for _, n := range p.Notices {
			if p.Label != "" {
				told[n.Message] = true
			}
		}
	}
	return slices.DeleteFunc(plans, func(p *model.Plan) bool {
		return p.Label == "" && p.Status == model.Failed && len(p.Changes) == 0 && len(p.Notices) > 0 &&
			!slices.ContainsFunc(p.Notices, func(n model.Notice) bool { return !told[n.Message] })
	})
}

var jsonOpening = lazy.Delayed(`^\{\s*"(?:format_version|terraform_version|variables|planned_values|resource_changes|resource_drift|` +
	`action_invocations|deferred_changes|output_changes|prior_state|configuration|relevant_attributes|checks|timestamp|applyable|complete|errored|version"\s*:\s*\d)`)

// readEmbeddedJSON reads the JSON plans that start on a line of a log. With
// them it returns a refusal, if some other document says what it is.
func readEmbeddedJSON(lines []model.Line, limit *budget.Budget) (plans []*model.Plan, other error) {
	var prose []byte
	var starts []int
	for _, line := range lines {
		if line.Role != model.Prose || line.Address != "" || strings.HasPrefix(line.Text, "::") {
			continue
		}
		if strings.HasPrefix(strings.TrimSpace(line.Text), "{") {
			starts = append(starts, len(prose)+strings.IndexByte(line.Text, '{'))
		} else if at := strings.Index(line.Text, `{"format_version"`); at >= 0 {
			starts = append(starts, len(prose)+at)
		} else if strings.Contains(line.Text, unread.Mask+`"format_version"`) {
			return nil, refusal.ErrBrokenJSON
		}
		if len(starts) > 0 {
			prose = append(append(prose, line.Text...), '\n')
		}
	}
	end := 0
	for _, start := range starts {
		if start < end || !jsonOpening.Match(prose[start:min(len(prose), start+256)]) {
			continue
		}
		raw, err := jx.DecodeBytes(prose[start:]).Raw()
		if err != nil {
			return nil, plainJSONError(err)
		}
		end = start + len(raw)
		doc, err := readJSONDocument(jx.DecodeBytes(raw), limit)
		if err != nil {
			return nil, plainJSONError(err)
		}
		if p, err := doc.finish(); errors.As(err, new(versionError)) {
			return nil, err
		} else if err != nil {
			other = plainError{err}
		} else {
			plans = append(plans, p)
		}
	}
	return plans, other
}

// withoutTwins drops each plan that the log has already shown in another format.
func withoutTwins(plans, shown []*model.Plan) (rest []*model.Plan) {
	if len(plans) == 0 {
		return nil
	}
	key := func(p *model.Plan) string {
		return fmt.Sprint(p.Status == model.NoChanges, p.Status == model.Failed, fingerprint(p))
	}
	twins := map[string]int{}
	for _, p := range shown {
		twins[key(p)]++
	}
	for _, p := range plans {
		if twins[key(p)]--; twins[key(p)] < 0 {
			rest = append(rest, p)
		}
	}
	return rest
}
