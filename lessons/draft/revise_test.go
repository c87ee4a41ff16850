package draft

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/plan/model"
)

func sameFiles(t *testing.T, want, got Files) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.Transformer("text", func(file []byte) string { return string(bytes.TrimSpace(file)) })); diff != "" {
		t.Error(diff)
	}
}

func TestRevisingGivesWhatDraftingAfreshWould(t *testing.T) {
	plans := plansOf(t, deleting("pr-21.json", "aws_db_instance.a"), deleting("pr-212.json", "aws_eip.a"), deleting("boards.json", "aws_cloudwatch_dashboard.a"))
	draft := func(plans ...Plan) Files { return must(New(t.Context(), "ours", "Ours", plans)) }
	keepingMinutes := func(files Files) Files {
		text := ReadText(files)
		text.Minutes = 1
		text.Save(files)
		return files
	}
	files := keepingMinutes(draft(plans...))
	sameFiles(t, keepingMinutes(draft(plans[0], plans[2])), must(RemovePlan(t.Context(), "ours", files, "pr-212")))
	one := must(RemovePlan(t.Context(), "ours", must(RemovePlan(t.Context(), "ours", files, "boards")), "pr-212"))
	sameFiles(t, keepingMinutes(draft(plans[0])), one)
	if _, err := must(builtin()).Load(FS(must(RemovePlan(t.Context(), "ours", files, "pr-21"))), "ours"); err != nil {
		t.Error(err)
	}

	plans[0].Title, plans[0].Number = "Save $1 *a day*", 30
	sameFiles(t, keepingMinutes(draft(plans...)), must(Retitle(t.Context(), "ours", files, plans[0])))
	edited := ExerciseFile("review-pr-21")
	files[edited] = append(files[edited], "debrief: Mine.\n"...)
	if got := must(Retitle(t.Context(), "ours", files, plans[0]))[edited]; !bytes.Equal(got, files[edited]) {
		t.Errorf("an edited exercise became:\n%s", got)
	}
}

// Retitle knows an untouched exercise by its bytes, so those of earlier releases must still match.
func TestDraftedKeysKeepTheirOrder(t *testing.T) {
	fact := actionFact("a", model.Delete, "b", true)
	fact.Attribute, fact.Finding = "c", "d"
	some := []string{"e"}
	file := fileOf(&grader.RankingSpec{
		Common: grader.Common{Kind: "f", Title: "g", Prompt: "h", Dataset: "i", Datasets: some, Hints: some, Model: "j", Debrief: "k", Samples: grader.Samples{Pass: some, Fail: some}},
		Checks: []grader.CheckSpec{{ID: "l", Label: "m", Criterion: "o", Hint: "p", Why: "q", Lists: "r", Ranks: &grader.RankSpec{Dataset: "s", First: 1}, States: []grader.FactSpec{fact}}},
	})
	const want = "kind: title: prompt: dataset: datasets: checks: id: label: criterion: hint: why: lists: ranks: dataset: first: " +
		"states: dataset: action: attribute: finding: address: count: hints: model: debrief: samples: pass: fail:"
	if got := strings.Join(regexp.MustCompile(`\w+:`).FindAllString(string(file), -1), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
