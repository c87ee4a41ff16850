package planview

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// explainer says what a plan's lines mean. It never looks at findings, so it spoils no exercise.
type explainer struct {
	plan        *plan.Plan
	changeAt    []*model.Change    // by line number
	attributeAt []*model.Attribute // by line number
	linesAbove  int                // where the plan is an excerpt of a longer one
}

func newExplainer(p *plan.Plan) *explainer {
	e := &explainer{plan: p, changeAt: make([]*model.Change, len(p.Lines)+1), attributeAt: make([]*model.Attribute, len(p.Lines)+1)}
	index := func(attributes []model.Attribute) {
		for i := range attributes {
			if n := attributes[i].Line; n > 0 && n <= len(p.Lines) {
				e.attributeAt[n] = &attributes[i]
			}
		}
	}
	for _, changes := range [][]model.Change{p.Drift, p.Changes} {
		for i := range changes {
			for n := max(changes[i].FirstLine, 1); n <= min(changes[i].LastLine, len(p.Lines)); n++ {
				e.changeAt[n] = &changes[i]
			}
			index(changes[i].Attributes)
		}
	}
	index(p.Outputs)
	return e
}

// explain gives the sentences for line n. A blank line has none.
func (e *explainer) explain(n int) []string {
	line := e.plan.Lines[n-1]
	if line.Text = strings.TrimSpace(line.Text); line.Text == "" {
		return nil
	}
	if line.Unread {
		return []string{"This line could not be read in full, so the plan may do more than this page says. Check it against the original."}
	}
	return e.plan.Tool().Explain(line, e.changeAt[n], e.attributeAt[n])
}

// excerpt is a run of lines ready for the page, with each of their sentences once.
type excerpt struct {
	lines     []explainedLine
	sentences string // a JSON list, in which explain.js fills in each model.Subject
}

type explainedLine struct {
	model.Line
	number  string
	why     string // places in the list of sentences, as in "0 3"
	subject string
}

// excerpt takes lines first to last, or all of them if first is 0.
func (e *explainer) excerpt(first, last int) excerpt {
	if first == 0 {
		first, last = 1, len(e.plan.Lines)
	}
	var result excerpt
	sentences, places := []string{}, map[string]string{}
	for n := first; n <= min(last, len(e.plan.Lines)); n++ {
		line := explainedLine{Line: e.plan.Lines[n-1], number: strconv.Itoa(e.linesAbove + n)}
		why := e.explain(n)
		for i, sentence := range why {
			if strings.Contains(sentence, model.Subject) {
				if line.subject = line.Path; line.Path == "" {
					line.subject = line.Address
				}
			}
			if places[sentence] == "" {
				places[sentence] = strconv.Itoa(len(sentences))
				sentences = append(sentences, sentence)
			}
			why[i] = places[sentence]
		}
		line.why = strings.Join(why, " ")
		result.lines = append(result.lines, line)
	}
	list, _ := json.Marshal(sentences) // strings always encode
	result.sentences = string(list)
	return result
}
