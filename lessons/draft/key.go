package draft

import (
	"context"
	"fmt"
	"maps"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader"
)

// Key is what an author says of a plan.
type Key struct {
	Decision datasets.Decision `yaml:"decision"`
	Hazards  []datasets.Story  `yaml:"hazards"`
}

// SetKey puts an author's word into a plan's dataset.yaml, and drafts its exercises from it.
func SetKey(ctx context.Context, slug string, files Files, name string, key Key) (Files, error) {
	about, err := parseDocument(files[aboutFile(name)])
	if err != nil {
		return nil, err
	}
	said := documentOf(key)
	about.set("decision", said.get("decision"))
	about.set("hazards", said.get("hazards"))
	changed := maps.Clone(files)
	changed[aboutFile(name)] = about.onto(files[aboutFile(name)])
	return redraft(ctx, slug, files, changed, name)
}

// Datasets loads a lesson's listed plans, by the names of their folders.
func Datasets(slug string, files Files) (map[string]*datasets.Dataset, error) {
	w, err := open(context.Background(), slug, files)
	if err != nil {
		return nil, err
	}
	loaded := map[string]*datasets.Dataset{}
	for _, s := range w.subjects {
		loaded[s.name] = s.Dataset
	}
	return loaded, nil
}

// Question is something that only a lesson's author can settle.
type Question struct {
	Plan    string // its folder
	Text    string
	OfTitle bool
}

// Questions lists the plans that have no key, and those whose titles give theirs away.
func Questions(ctx context.Context, slug string, files Files) (questions []Question) {
	w, err := open(ctx, slug, files)
	if err != nil {
		return nil // the loader reports it
	}
	for _, s := range w.subjects {
		text := ""
		switch doubts := s.Doubts(); {
		case s.keyed() && w.titleTells(ctx, s):
			text = fmt.Sprintf("The title “%s” says what goes wrong, so learners need not read the plan. Give it the title that its pull request had.", s.Title)
		case s.keyed():
			continue
		case len(doubts) == 0:
			text = fmt.Sprintf("You ask for changes to %s, and no finding says why. Describe the hazard.", called(s.Dataset))
		default:
			text = fmt.Sprintf("Is %s safe? It has no review until you say, since the rules cannot judge this: %s.", called(s.Dataset), doubts[0].What)
			if len(doubts) > 1 {
				text += fmt.Sprintf(" Nor can they judge %d more of its changes.", len(doubts)-1)
			}
		}
		questions = append(questions, Question{s.name, text, s.keyed()})
	}
	return questions
}

// titleTells reports a title that would pass in a ranking as an account of the plan's worst hazard.
func (w *writer) titleTells(ctx context.Context, s *subject) bool {
	if s.risk == safe {
		return false
	}
	parsed, err := w.parse(fileOf(&grader.RankingSpec{
		Common: grader.Common{Kind: "ranking", Title: s.Title, Dataset: s.name},
		Checks: []grader.CheckSpec{{ID: "hazard", Label: s.Title, States: s.hazards()}},
	}))
	if err != nil {
		return false
	}
	verdict, _ := parsed.Grade(ctx, nil, s.Title) // only running code can fail
	return verdict.Outcome == grader.Passed
}
