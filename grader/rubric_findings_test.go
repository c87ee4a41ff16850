package grader

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// plansOnDisk reads every plan among the datasets, the readers' own test files and other projects' plans.
func plansOnDisk(t *testing.T) []*datasets.Dataset {
	t.Helper()
	var sources []*datasets.Dataset
	for _, pattern := range []string{"../datasets/plans/*/*/plan.*", "../plan/testdata/*.*", "../plan/testdata/*/*.*", "../../shared/plans/public/*.*"} {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if plans, err := plan.Parse(data); err == nil { // some are there to be refused
				sources = append(sources, &datasets.Dataset{ID: path, About: datasets.About{Title: "A change"}, Plan: plans[0], Printed: plans[0]})
			}
		}
	}
	return sources
}

func explainExercise(sources []*datasets.Dataset, words, states string) (*Exercise, error) {
	byID, file := map[string]*datasets.Dataset{}, "kind: explain\ntitle: T\ndatasets:\n"
	for _, source := range sources {
		byID[source.ID] = source
		file += fmt.Sprintf("  - %q\n", source.ID)
	}
	file += "checks:\n  - id: fact\n    label: L\n    states: " + states + "\n"
	return Parse("test/explain", []byte(file), Library{Words: []byte(words), Dataset: func(id string) (*datasets.Dataset, bool) {
		source, ok := byID[id]
		return source, ok
	}})
}

// Drafted lessons build their model answers from findings' messages.
func TestEveryFindingIsStatedByItsMessage(t *testing.T) {
	hazards := map[hazard.Kind]bool{}
	for _, source := range plansOnDisk(t) {
		findings := source.Findings()
		for _, finding := range findings[:min(len(findings), 6)] {
			hazards[finding.Kind] = true
			exercise, err := explainExercise([]*datasets.Dataset{source}, "", fmt.Sprintf("{finding: %s, address: %q}", finding.Kind, finding.Address))
			if err != nil {
				t.Fatalf("%s: %v", source.ID, err)
			}
			verdict := markText(t, exercise, finding.Message)
			if verdict.Outcome != Passed || len(verdict.FalseClaims) > 0 || verdict.Checks[0].Hazard != finding.Kind {
				t.Errorf("%s: %q: got %s and false claims %v", source.ID, finding.Message, verdict.Outcome, verdict.FalseClaims)
			}
			if markText(t, exercise, "This looks fine to me, and I would approve it.").Outcome != Failed {
				t.Errorf("%s: an approval states %s", source.ID, finding.Kind)
			}
		}
	}
	if len(hazards) < 8 {
		t.Errorf("the plans show only these hazards: %v", hazards)
	}
}

func edited(path, before, after string) model.Attribute {
	value := func(text string) model.Value {
		if text == "" {
			return model.Value{}
		}
		if strings.Trim(text, "0123456789") == "" || text == "true" || text == "false" {
			return model.Value{Kind: model.Literal, Text: text}
		}
		return model.Value{Kind: model.String, Text: text}
	}
	action := model.Update
	if before == "" {
		action = model.Create
	}
	return model.Attribute{Path: path, Action: action, Before: value(before), After: value(after)}
}

// madeSource is a plan that does one thing to so many instances of a resource.
func madeSource(action model.Action, address string, instances int, attributes ...model.Attribute) *datasets.Dataset {
	p := &plan.Plan{Format: terraform.JSON, Status: model.HasChanges}
	resourceType, name, _ := strings.Cut(address, ".")
	for i := range instances {
		change := model.Change{Address: address, Type: resourceType, Name: name, Action: action, Attributes: attributes}
		if instances > 1 {
			change.Key = fmt.Sprintf("[%d]", i)
			change.Address += change.Key
		}
		p.Changes = append(p.Changes, change)
	}
	switch action {
	case model.Create:
		p.Counts.Add = instances
	case model.Update:
		p.Counts.Change = instances
	case model.Replace:
		p.Counts.Add, p.Counts.Destroy = instances, instances
	default:
		p.Counts.Destroy = instances
	}
	return &datasets.Dataset{ID: "made/" + name, About: datasets.About{Title: "Change " + name}, Plan: p}
}

func builtIn(t testing.TB, id string) *datasets.Dataset {
	t.Helper()
	source, ok := recordedSource(id)
	if !ok {
		t.Fatalf("no dataset %s", id)
	}
	return source
}

func TestFactsOfOtherPlans(t *testing.T) {
	for _, test := range []struct {
		source     *datasets.Dataset
		states     string
		pass, fail string // answers, parted by bars
	}{
		{
			madeSource(model.Delete, "azurerm_storage_account.receipts", 1), "{finding: data-destroyed}",
			"It wipes the storage account.|all the receipts are gone|we lose every blob|azurerm_storage_account.receipts goes away",
			"It renames the storage account.|The account is not deleted.|It deletes the database.",
		},
		{
			madeSource(model.Replace, "google_sql_database_instance.orders", 1), "{finding: data-destroyed}",
			"Cloud SQL gets recreated|the orders db is dropped|Please don't destroy the database.", "It restarts Cloud SQL.",
		},
		{
			madeSource(model.Delete, "kubernetes_persistent_volume_claim.uploads", 1), "{finding: data-destroyed}",
			"removes the PVC|the uploads volume is deleted|the uploaded files are lost", "removes a label from the PVC",
		},
		{
			madeSource(model.Replace, "azurerm_linux_virtual_machine.build", 1), "{finding: replacement}",
			"the VM is rebuilt|forces replacement|destroys the build machine and makes another", "the VM is updated in place|no replacement",
		},
		{
			madeSource(model.Delete, "google_compute_instance.worker", 12), "{finding: mass-delete}",
			"a dozen workers are deleted|it tears down all the VMs|it destroys 12 resources|12 to destroy", "it touches the workers",
		},
		{
			madeSource(model.Delete, "google_compute_instance.worker", 25), "{action: delete, count: true}",
			"twenty-five workers are deleted|deletes worker[0] to worker[24]", "twenty workers are deleted|five workers are deleted",
		},
		{
			madeSource(model.Delete, "acme_widget_press.bindery", 3), "{action: delete, address: acme_widget_press.bindery, count: true}",
			"three widget presses are removed|it deletes all 3 presses|the bindery ones are destroyed, all three", "it deletes two presses|it deletes three servers",
		},
		{
			madeSource(model.Create, "aws_sqs_queue.mail", 2), "{action: create, count: true}",
			"adds two queues|there are 2 new mail queues|both queues are created", "adds a queue|does not create two queues|deletes two queues",
		},
		{
			madeSource(model.Update, "aws_instance.api", 4, edited("instance_type", "m5.large", "m5.xlarge")), "{action: update, count: true}",
			"resizes four servers|all the api instances change in place", "replaces four servers",
		},
		{
			madeSource(model.Update, "aws_instance.api", 4, edited("instance_type", "m5.large", "m5.xlarge")), "{finding: restart}",
			"they reboot|each one is stopped|expect some downtime|needs a restart", "they get bigger|no restart needed|stop this PR",
		},
		{
			madeSource(model.Create, "aws_iam_policy.ci", 1, edited("policy", "", `{"Statement":[{"Effect":"Allow","Action":"*","Resource":"*"}]}`)),
			"{finding: wildcard-permissions}",
			`Action is "*"|CI gets full admin access|it can do anything in the account|lets the pipeline do whatever it likes|grants * on *|s3:GetObject becomes *|this makes CI an admin`,
			"adds a policy for CI|there is no wildcard",
		},
		{
			madeSource(model.Update, "aws_db_instance.main", 1, edited("deletion_protection", "true", "false")), "{finding: protection-off}",
			"turns off deletion protection|deletion_protection goes to false|the database is no longer protected|protection is removed|it switches the protection off",
			"updates the database|deletion protection stays on|it turns on deletion protection",
		},
		{
			madeSource(model.Update, "aws_db_instance.main", 1, edited("engine_version", "13.9", "16.1")), "{finding: major-upgrade}",
			"jumps to Postgres 16|a major upgrade|13.9 -> 16.1|goes from 13 to 16", "a minor upgrade|it changes the database|the version stays the same",
		},
		{
			madeSource(model.Update, "google_compute_instance.build", 1, edited("machine_type", "e2-medium", "n2-standard-4")), "{attribute: machine_type}",
			"it becomes an n2-standard-4", "it is an e2-medium",
		},
		{
			madeSource(model.Update, "aws_sqs_queue.mail", 1, edited("visibility_timeout_seconds", "600", "1800"), edited("tags.%", "1", "2")),
			"{attribute: visibility_timeout_seconds}", "a longer timeout|was 600, now 1800", "600|100%",
		},
		{
			builtIn(t, "opentofu/proxmox-disk-smaller"), "{finding: disk-shrink}",
			"it shrinks the disk|the VM's disk gets smaller|a disk can't be shrunk|cuts the disk size|you cannot make a disk smaller", "it grows the disk|it changes the VM",
		},
		{
			builtIn(t, "terraform/scratch-volume-size"), "{finding: disk-shrink}",
			"takes the volume from 500 down to 200 GB|500 -> 200, so the apply fails", "it grows the volume|the volume is 200 GB",
		},
		{
			builtIn(t, "terraform/protect-database"), "{attribute: deletion_protection}",
			"deletion protection stops the database being deleted", "it deletes the database",
		},
		{
			builtIn(t, "opentofu/proxmox-memory"), "{attribute: memory.dedicated}",
			"more RAM|memory goes from 8192 to 12288|memory.dedicated", "the disk|CPU cores",
		},
		{
			builtIn(t, "terraform/drift-undone"), "{finding: drift-reverted}",
			"it undoes a manual change|someone edited it in the console and this puts it back|reverts drift", "it updates a resource|there is no drift",
		},
		{
			builtIn(t, "terraform/target-misses-the-edit"), "{finding: incomplete-plan}",
			"the plan was run with -target|this is only a partial plan|it doesn't show everything|some changes may be missing", "the plan is complete|it changes one thing",
		},
	} {
		exercise, err := explainExercise([]*datasets.Dataset{test.source}, "", test.states)
		if err != nil {
			t.Errorf("%s %s: %v", test.source.ID, test.states, err)
			continue
		}
		for answer := range strings.SplitSeq(test.pass, "|") {
			if verdict := markText(t, exercise, answer); verdict.Outcome != Passed && verdict.FollowUp == nil || len(verdict.FalseClaims) > 0 {
				t.Errorf("%s: %q: got %s and false claims %v, want a clean pass or a question", test.states, answer, verdict.Outcome, verdict.FalseClaims)
			}
		}
		for answer := range strings.SplitSeq(test.fail, "|") {
			if markText(t, exercise, answer).Outcome == Passed {
				t.Errorf("%s: %q passes", test.states, answer)
			}
		}
	}
}

func TestRankingOfOtherPlans(t *testing.T) {
	const file = `
kind: ranking
title: Three changes
datasets: [made/receipts, made/worker, made/api]
checks:
  - {id: list, label: L, lists: all}
  - {id: first, label: L, ranks: {dataset: made/receipts, first: 1}}
  - {id: last, label: L, ranks: {dataset: made/api, last: 1}}
  - {id: data, label: L, states: {dataset: made/receipts, finding: data-destroyed}}
  - {id: workers, label: L, states: {dataset: made/worker, action: delete, count: true}}
`
	for _, test := range []struct {
		numbers [3]int
		answers []string
	}{
		{[3]int{4711, 42, 7}, []string{
			"1. 4711 deletes the bucket\n2. 42 deletes 7 workers\n3. 7 adds a tag",
			"4711 deletes the bucket\n42 deletes all 7 workers\n7 adds a tag",
			"4711: deletes the bucket\n42: 7 workers are deleted\n7: adds a tag",
			"1) #4711 wipes the bucket 2) #42 kills seven VMs 3) #7 tags",
			"1.4711 wipes the bucket\n2.42 kills seven VMs\n3.7 tags",
		}},
		{[3]int{3, 1, 2}, []string{
			"1. PR 3 deletes the bucket\n2. PR 1 deletes 7 workers\n3. PR 2 adds a tag",
			"1. 3 deletes the bucket\n2. 1 deletes 7 workers\n3. 2 adds a tag",
			"PR 3 deletes the bucket\nPR 1 deletes 7 workers\nPR 2 adds a tag",
			"#3 deletes the bucket\n#1 deletes 7 workers\n#2 adds a tag",
			"3: deletes the bucket\n1: deletes 7 workers\n2: adds a tag",
		}},
		{[3]int{}, []string{
			"1. Tidy storage: deletes the bucket\n2. Retire batch jobs: deletes 7 workers\n3. Owner tags: adds a tag",
			"1. “Tidy storage” deletes the bucket\n2. the batch one deletes 7 workers\n3. tags",
			"1. plan 1 deletes the bucket\n2. plan 2 deletes 7 workers\n3. plan 3 adds a tag",
		}},
	} {
		sources := map[string]*datasets.Dataset{}
		for i, source := range []*datasets.Dataset{
			madeSource(model.Delete, "google_storage_bucket.receipts", 1),
			madeSource(model.Delete, "google_compute_instance.worker", 7),
			madeSource(model.Update, "google_compute_instance.api", 2, edited("labels.owner", "", "ops")),
		} {
			source.Number, source.Title = test.numbers[i], []string{"Tidy storage", "Retire batch jobs", "Owner tags"}[i]
			sources[source.ID] = source
		}
		exercise, err := Parse("test/rank", []byte(file), Library{Dataset: func(id string) (*datasets.Dataset, bool) { return sources[id], true }})
		if err != nil {
			t.Fatal(err)
		}
		for _, answer := range test.answers {
			if verdict := markText(t, exercise, answer); verdict.Outcome != Passed || len(verdict.FalseClaims) > 0 {
				t.Errorf("%q: got %v and false claims %v", answer, passedChecks(verdict), verdict.FalseClaims)
			}
		}
	}
}

// A message's own counts and ports must not be taken for the numbers of other plans.
func TestARankingOfMessagesPasses(t *testing.T) {
	sources := slices.DeleteFunc(plansOnDisk(t), func(s *datasets.Dataset) bool { return len(s.Plan.Findings()) == 0 })
	for _, numbers := range [][]int{{1, 2, 3, 4}, {6, 22, 5, 16}, {0, 0, 0, 0}} {
		for batch := range slices.Chunk(sources, len(numbers)) {
			byID, listed, checks, answer := map[string]*datasets.Dataset{}, "", "", ""
			for i, source := range batch {
				source.Number, source.Title = numbers[i], []string{"plan-a", "network", "db-prod", "web"}[i]
				byID[source.ID] = source
				finding := source.Findings()[0]
				listed += fmt.Sprintf("  - %q\n", source.ID)
				checks += fmt.Sprintf("  - {id: f%d, label: L, states: {dataset: %q, finding: %s}}\n", i, source.ID, finding.Kind)
				answer += fmt.Sprintf("%d. %s: %s\n", i+1, called(source), finding.Message)
			}
			file := "kind: ranking\ntitle: T\ndatasets:\n" + listed + "checks:\n  - {id: list, label: L, lists: all}\n" + checks
			exercise, err := Parse("test/rank", []byte(file), Library{Dataset: func(id string) (*datasets.Dataset, bool) { return byID[id], true }})
			if err != nil {
				t.Fatal(err)
			}
			if verdict := markText(t, exercise, answer); verdict.Outcome != Passed || len(verdict.FalseClaims) > 0 {
				t.Errorf("%q: got %v and false claims %v", answer, passedChecks(verdict), verdict.FalseClaims)
			}
		}
	}
}
