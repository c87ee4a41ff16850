package grader

import (
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan"
)

const twoStatements = `Terraform will perform the following actions:

  # aws_iam_policy.ci will be created
  + resource "aws_iam_policy" "ci" {
      + name   = "ci"
      + policy = jsonencode(
            {
              + Statement = [
                  + {
                      + Action   = "s3:GetObject"
                      + Effect   = "Allow"
                      + Resource = "arn:aws:s3:::builds/app.zip"
                      + Sid      = "Read"
                    },
                  + {
                      + Action    = "*"
                      + Condition = {
                          + StringEquals = {
                              + "aws:RequestedRegion" = "eu-west-2"
                            }
                        }
                      + Effect    = "Allow"
                      + Resource  = "*"
                      + Sid       = "Deploy"
                    },
                ]
              + Version   = "2012-10-17"
            }
        )
    }

  # aws_sqs_queue.jobs will be updated in-place
  ~ resource "aws_sqs_queue" "jobs" {
      ~ delay_seconds = 0 -> 5
    }

Plan: 1 to add, 1 to change, 0 to destroy.
`

func TestSpotTakesTheBlockThatHoldsTheHazard(t *testing.T) {
	narrowed := strings.NewReplacer(`Action    = "*"`, `Action    = "iam:PassRole"`, `"*"`, `"arn:aws:iam::123456789012:role/admin"`).Replace(twoStatements)
	for dangers, text := range map[string]string{"findings: [wildcard-permissions]": twoStatements, "targets: [{text: PassRole, why: W}]": narrowed} {
		plans, err := plan.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		library := Library{Dataset: func(id string) (*datasets.Dataset, bool) {
			return &datasets.Dataset{ID: id, Plan: plans[0], Printed: plans[0]}, true
		}}
		exercise, err := Parse("lesson/spot", []byte("{kind: spot, title: T, dataset: a/b, "+dangers+"}"), library)
		if err != nil {
			t.Fatal(err)
		}
		wantOutcomes(t, exercise, map[string]Outcome{
			"15-25": Passed, "16-24": Passed, "6-29": Passed, "3-30": Passed, "4-30": Passed, "2-31": Passed,
			"32-35": Failed, "3-35": Failed, "1-37": Failed, "15-25, 32-35": Failed,
		})
		if text == narrowed {
			wantOutcomes(t, exercise, map[string]Outcome{"9-14": Failed, "9-16": Failed})
		}
		if verdict := markText(t, exercise, "3-35"); verdict.Checks[0].Passed || verdict.Lines != nil {
			t.Errorf("%s: both resources got %+v", dangers, verdict)
		}
	}
}

func TestSpotCountsEachBlockThatIsPicked(t *testing.T) {
	exercise := exerciseOn(t, "spot", "terraform/placement-283-dashboard-access", "")
	for answer, want := range map[string]int{"8-13": 1, "15-28": 1, "17-27": 1, "8-28": 2, "11, 15-28": 2, "1-37": 0} {
		verdict, caught := markText(t, exercise, answer), 0
		for _, check := range verdict.Checks {
			if check.Hazard != "" && check.Passed {
				caught++
			}
		}
		if caught != want || (verdict.Outcome == Passed) != (want == 2) {
			t.Errorf("%s: got %+v, want %d caught", answer, verdict, want)
		}
	}
}
