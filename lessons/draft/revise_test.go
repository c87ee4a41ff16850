package draft

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"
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
	sameFiles(t, keepingMinutes(draft(plans[:2]...)), must(RemovePlan(t.Context(), "ours", files, "boards")))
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
