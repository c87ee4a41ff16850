package draft

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// Rule is what a check demands: its lists, ranks or states key, as YAML.
type Rule string

func ruleOf(d document) Rule { return Rule(strings.TrimSpace(string(d.bytes()))) }

func findingFact(dataset string, kind hazard.Kind) (f grader.FactSpec) {
	f.Dataset, f.Finding = dataset, kind
	return f
}

func actionFact(dataset string, action model.Action, address string, count bool) (f grader.FactSpec) {
	f.Dataset, f.Action, f.Address, f.Count = dataset, action, address, count
	return f
}

// Rules lists what a check could demand of one of an exercise's plans. Of a large plan it gives the first facts.
func Rules(exercise *grader.Exercise, source *datasets.Dataset) (rules []Rule) {
	const mostFacts, mostPlaces = 60, 5
	name := strings.TrimPrefix(source.ID, path.Dir(exercise.ID)+"/") // bare, so that the lesson can be renamed
	offer := func(fact grader.FactSpec) {
		if len(rules) >= mostFacts {
			return
		}
		if r := ruleOf(document{{Key: "states", Value: documentOf(fact)}}); !slices.Contains(rules, r) {
			rules = append(rules, r)
		}
	}
	for _, finding := range source.Findings() {
		offer(findingFact(name, finding.Kind))
	}
	for _, change := range source.Plan.Changes {
		address := withoutKey(change.Address)
		offer(actionFact(name, change.Action, address, false))
		if address != change.Address {
			offer(actionFact(name, change.Action, address, true))
		}
		for _, attribute := range change.Attributes {
			if change.Action == model.Update && attribute.Action != model.NoOp {
				fact := grader.FactSpec{Dataset: name}
				fact.Attribute, fact.Address = attribute.Path, address
				offer(fact)
			}
		}
	}
	if exercise.Kind == "ranking" {
		var firsts, lasts []grader.CheckSpec
		for places := 1; places < len(exercise.Sources) && places <= mostPlaces; places++ {
			firsts = append(firsts, grader.CheckSpec{Ranks: &grader.RankSpec{Dataset: name, First: places}})
			lasts = append(lasts, grader.CheckSpec{Ranks: &grader.RankSpec{Dataset: name, Last: places}})
		}
		for _, check := range slices.Concat(firsts, lasts, []grader.CheckSpec{{Lists: "all"}}) {
			rules = append(rules, ruleOf(documentOf(check)))
		}
	}
	return rules
}

// Describe says a rule in words, with its plan named as among sources.
func (r Rule) Describe(sources []*datasets.Dataset) string {
	d, _ := parseDocument([]byte(r)) // the loader reports one that cannot be read
	name := func(of document) string {
		if i := slices.IndexFunc(sources, func(s *datasets.Dataset) bool { return strings.HasSuffix("/"+s.ID, "/"+of.text("dataset")) }); i >= 0 {
			return called(sources[i])
		}
		return cmp.Or(of.text("dataset"), "the plan")
	}
	if ranks := asDocument(d.get("ranks")); ranks != nil {
		end := "first"
		if ranks.get(end) == nil {
			end = "last"
		}
		if ranks.text(end) == "1" {
			return fmt.Sprintf("Puts %s %s", name(ranks), end)
		}
		return fmt.Sprintf("Puts %s among the %s %s", name(ranks), end, ranks.text(end))
	}
	if d.get("states") == nil {
		return "Gives each plan a numbered line"
	}
	facts := d.list("states")
	if facts == nil {
		facts = []any{d.get("states")}
	}
	said := make([]string, len(facts))
	for i, item := range facts {
		fact := asDocument(item)
		address := cmp.Or(fact.text("address"), "a resource")
		switch {
		case fact.get("finding") != nil:
			said[i] = fmt.Sprintf("the hazard in %s (%s)", name(fact), hazard.Kind(fact.text("finding")).Title())
		case fact.get("attribute") != nil:
			said[i] = fmt.Sprintf("that %s changes %s on %s", name(fact), fact.text("attribute"), address)
		default:
			said[i] = fmt.Sprintf("that %s will %s %s", name(fact), fact.text("action"), address)
		}
		if fact.get("count") == true {
			said[i] += ", and how many"
		}
	}
	return "States " + strings.Join(said, ", or ")
}
