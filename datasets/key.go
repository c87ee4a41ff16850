package datasets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// Decision is what a plan's reviewer should do.
type Decision string

// The decisions.
const (
	Undecided      Decision = ""
	Approve        Decision = "approve"
	RequestChanges Decision = "request-changes"
)

// The limits on what an author says of one plan.
const (
	MaxStories     = 20
	MaxStoryLines  = 200
	MaxMisreadings = 6
	MaxSentence    = 1000 // characters
)

// Story is a hazard as a plan's author describes it.
type Story struct {
	// Lines quote the guilty ones. Where a text stands in several resources, it may follow an address and a colon.
	Lines       []string        `yaml:"lines"`
	Outcome     string          `yaml:"outcome"`
	Misreadings []string        `yaml:"misreadings,omitempty"`
	Cure        string          `yaml:"cure,omitempty"`
	Kind        hazard.Kind     `yaml:"kind,omitempty"`
	Severity    hazard.Severity `yaml:"severity,omitempty"`
}

// Key is the right decision: its author's, or else the one that the rules can vouch for.
func (d *Dataset) Key() Decision {
	switch {
	case d.Decision != Undecided:
		return d.Decision
	case slices.ContainsFunc(d.Findings(), hazard.Finding.Blocks):
		return RequestChanges
	case len(d.Doubts()) > 0:
		return Undecided
	}
	return Approve
}

// MustCatch reports whether a reviewer has to catch a finding. Once an author
// has approved the plan or described its hazards, the rules' findings may be passed over.
func (d *Dataset) MustCatch(f hazard.Finding) bool {
	return d.Decision != Approve && (f.Lines != nil || len(d.described) == 0 && f.Blocks())
}

// Worst is the gravest finding that must be caught, if any must.
func (d *Dataset) Worst() (hazard.Finding, bool) {
	if i := slices.IndexFunc(d.Findings(), d.MustCatch); i >= 0 {
		return d.Findings()[i], true
	}
	return hazard.Finding{}, false
}

// keyMistake is what is wrong under a key of dataset.yaml.
type keyMistake struct{ key, message string }

func (d *Dataset) readKey() *keyMistake {
	d.Decision = Decision(strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(strings.TrimSpace(string(d.Decision)))))
	switch {
	case !slices.Contains([]Decision{Undecided, Approve, RequestChanges}, d.Decision):
		return &keyMistake{"decision", "a decision is approve or request-changes"}
	case d.Decision == Approve && len(d.Hazards) > 0:
		return &keyMistake{"decision", "a plan with a hazard cannot be approved; take out one or the other"}
	case len(d.Hazards) > MaxStories:
		return &keyMistake{"hazards", fmt.Sprintf("a plan takes up to %d hazards", MaxStories)}
	}
	for i, story := range d.Hazards {
		f, mistake := d.describe(story)
		if mistake != nil {
			mistake.key = fmt.Sprintf("hazards[%d]%s", i, mistake.key)
			return mistake
		}
		d.described = append(d.described, f)
	}
	return nil
}

func sentence(text string) string { return strings.Join(strings.Fields(text), " ") }

// describe makes a finding of a story. Its kind is left empty if the author gives none.
func (d *Dataset) describe(s Story) (f hazard.Finding, mistake *keyMistake) {
	f.Kind, f.Severity = hazard.Kind(strings.ToLower(string(s.Kind))), hazard.Severity(strings.ToLower(string(s.Severity)))
	f.Outcome, f.Message, f.Cure = sentence(s.Outcome), sentence(s.Outcome), sentence(s.Cure)
	for _, misreading := range s.Misreadings {
		if text := sentence(misreading); text != "" {
			f.Misreadings = append(f.Misreadings, text)
		}
	}
	tooLong := func(text string) bool { return utf8.RuneCountInString(text) > MaxSentence }
	switch {
	case f.Outcome == "":
		return f, &keyMistake{"", "say what happens when the plan is applied, under outcome"}
	case len(s.Lines) == 0 || len(s.Lines) > MaxStoryLines:
		return f, &keyMistake{"", fmt.Sprintf("quote from 1 to %d guilty lines of the plan, under lines", MaxStoryLines)}
	case len(f.Misreadings) > MaxMisreadings || slices.ContainsFunc(append([]string{f.Outcome, f.Cure}, f.Misreadings...), tooLong):
		return f, &keyMistake{"", fmt.Sprintf("a hazard takes up to %d misreadings, and %d characters for each of its texts", MaxMisreadings, MaxSentence)}
	case f.Kind != "" && !slices.Contains(hazard.Kinds(), f.Kind):
		return f, &keyMistake{".kind", fmt.Sprintf("%q is no kind of finding; use one of %v", s.Kind, hazard.Kinds())}
	case f.Severity != "" && (f.Severity == hazard.Low || !slices.Contains(hazard.Severities(), f.Severity)):
		return f, &keyMistake{".severity", "a severity is critical, high or medium"}
	}
	for i, quote := range s.Lines {
		lines, problem := d.Quoted(quote)
		if problem != "" {
			return f, &keyMistake{fmt.Sprintf(".lines[%d]", i), problem}
		}
		f.Lines = append(f.Lines, lines...)
	}
	f.Line = f.Lines[0]
	f.Address, f.Attribute = d.Printed.Lines[f.Line-1].Address, d.Printed.Lines[f.Line-1].Path
	return f, nil
}

// withStories puts an author's hazards among the rules' findings. A story takes
// the place of the worst finding on its lines, and from it whatever the story leaves out.
func (d *Dataset) withStories(found []hazard.Finding) []hazard.Finding {
	var told []hazard.Finding
	for _, story := range d.described {
		covers := func(f hazard.Finding) bool {
			return slices.ContainsFunc(story.Lines, func(n int) bool {
				return n == f.Line || f.Address != "" && d.Printed.Lines[n-1].Address == f.Address && d.isDestroyed(f.Address)
			})
		}
		like := hazard.Finding{Kind: hazard.Described, Severity: hazard.High}
		if i := slices.IndexFunc(found, covers); i >= 0 && found[i].Blocks() && cmp.Or(story.Kind, found[i].Kind) == found[i].Kind {
			like = found[i]
			story.Address, story.Attribute, story.Related = like.Address, like.Attribute, like.Related
			story.Stake, story.Direction = like.Stake, like.Direction
			story.Cure = cmp.Or(story.Cure, like.Cure)
			if story.Misreadings == nil {
				story.Misreadings = like.Misreadings
			}
			found = slices.Delete(found, i, i+1)
		}
		story.Kind, story.Severity = cmp.Or(story.Kind, like.Kind), cmp.Or(story.Severity, like.Severity)
		if story.Stake == "" {
			story.Stake, story.Direction = story.Kind.Stake()
		}
		told = append(told, story)
	}
	found = append(told, found...)
	hazard.Sort(found)
	return found
}

func (d *Dataset) isDestroyed(address string) bool {
	return slices.ContainsFunc(d.Plan.Changes, func(c model.Change) bool {
		return c.Address == address && (c.Action == model.Delete || c.Action == model.Replace)
	})
}
