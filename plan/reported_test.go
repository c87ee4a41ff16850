package plan_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
)

// outcomes gives each plan's synopsis, with the kinds of its notices.
func outcomes(plans []*plan.Plan) (all []string) {
	for _, p := range plans {
		text := plantest.Synopsis(p)
		for _, n := range p.Notices {
			text += " !" + string(n.Kind)
		}
		all = append(all, text)
	}
	return all
}

// checkOutcomes also proves that a file keeps its plans when it is redacted, and when it is then cut into them.
func checkOutcomes(t *testing.T, text string, want ...string) []*plan.Plan {
	t.Helper()
	plans, err := plan.Parse([]byte(text))
	if diff := cmp.Diff(want, outcomes(plans)); diff != "" {
		t.Fatalf("error %v (-want +got):\n%s", err, diff)
	}
	redacted := plantest.Redacted(t, text)
	if len(doubts(redacted.Plans)) != len(doubts(plans)) {
		t.Errorf("redacted, it reads as %q", outcomes(redacted.Plans))
	}
	if _, err := plan.Split(t.Context(), redacted.Data, redacted.Plans); err != nil {
		t.Errorf("%v:\n%s", err, redacted.Data)
	}
	return plans
}

func TestReportedInputs(t *testing.T) {
	const (
		halt   = "invoke action.aws_ec2_stop_instance.halt"
		ssh    = "create aws_security_group_rule.ssh"
		ledger = "changes; replace aws_db_instance.ledger; " + ssh
	)
	for name, c := range map[string]struct {
		want  []string
		holds string // in its counts, notices or findings
	}{
		"action-invoke-events.jsonl": {[]string{"changes; " + halt}, "0 to destroy, 1 to invoke"},
		"action-invoke.json":         {[]string{"changes; " + halt}, "0 to destroy, 1 to invoke"},
		"action-trigger.txt":         {[]string{"changes; update tick; " + halt}, "0 to add, 1 to change, 0 to destroy, 1 to invoke"},
		"ansible-error.txt":          {[]string{"Web hosts failed !error"}, "Restart nginks"},
		"ansible-fetch-skipped.txt":  {[]string{"Settings incomplete !unchecked"}, "Write settings"},
		"ansible-new-error.txt":      {[]string{"Settings failed !error"}, "no handler has that name"},
		"ansible-two-runs.txt": {[]string{"Web hosts failed !error",
			"Web hosts changes; update web1: Make the folders; update web2: Make the folders; update web1: Write the banner; update web2: Write the banner"}, "4 to change"},
		"ansible-unreachable-ignored.txt": {[]string{"Settings incomplete !unchecked"}, "reach app1"},
		"apply-saved-fails.jsonl":         {[]string{"changes; update a; create b !error !apply-differs"}, "1 to add, 1 to change"},
		"cdktf.txt":                       {[]string{"books " + ledger}, "2 to add, 0 to change, 1 to destroy"},
		"deferred-only.txt":               {[]string{"incomplete !unchecked"}, "aws_sqs_queue.jobs"},
		"empty-actions.json":              {[]string{"incomplete; create aws_sqs_queue.mail !unchecked"}, "aws_sqs_queue.jobs, which has no action"},
		"keep-old-terraform-events.jsonl": {[]string{"changes; forget aws_db_instance.books; create aws_db_instance.books"}, "1 to add, 0 to change, 0 to destroy, 1 to forget"},
		"masked-braces.txt":               {[]string{"changes; " + ssh}, "open-to-world"},
		"masked-digit.txt":                {[]string{ledger + " !warning"}, "2 to add, 0 to change, 1 to destroy"},
		"next-stack-fails.txt":            {[]string{"/stacks/mail changes; update a; update b", "/stacks/books failed !error"}, "2 to change"},
		"rendered-comment.txt":            {[]string{"books " + ledger, "archive failed !error"}, "currently locked"},
		"split-comment.txt":               {[]string{"edge changes; " + ssh}, "open-to-world"},
		"terragrunt-unit-fails.txt":       {[]string{"network no-changes", "app failed !error"}, "finished with an error"},
		"tofu-import-identity.txt":        {[]string{"changes; update aws_s3_bucket.scans"}, "1 to import, 0 to add, 1 to change"},
	} {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("../../shared/plans/reported", name))
			if err != nil {
				t.Skip("the reported inputs are not beside the repository")
			}
			said := ""
			for _, p := range checkOutcomes(t, string(data), c.want...) {
				said += fmt.Sprintln(p.Counts, p.Notices, plantest.Verdicts(p))
			}
			if !strings.Contains(said, c.holds) {
				t.Errorf("%q is not in:\n%s", c.holds, said)
			}
		})
	}
}
