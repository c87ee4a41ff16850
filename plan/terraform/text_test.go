package terraform_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
)

func TestTextAttributes(t *testing.T) {
	for name, c := range map[string]struct {
		body string
		want []string
	}{
		"causes": {`
      ~ zone = "a" -> "b" # forces replacement
      + note = "# forces replacement"
      ~ ids  = [ # forces replacement
            "kept",
          - "old",
        ]
      ~ disk { # forces replacement
          ~ size = 1 -> 2
        }`, []string{`create note ∅ → "# forces replacement"`, `delete ids[1] "old" → ∅ !`, `update disk[0].size 1 → 2 !`, `update zone "a" → "b" !`}},
		"set of blocks": {`
      - ingress {
          - port = 22 -> null
        }
      + ingress {
          + port = 23
        }
      + ingress {
          + cidrs = [
              + "0.0.0.0/0",
            ]
        }
      + timeouts {
          + create = "1m"
        }
      + versioning {}`, []string{`create ingress[0].port ∅ → 23`, `create ingress[1].cidrs[0] ∅ → "0.0.0.0/0"`,
			`create timeouts.create ∅ → "1m"`, `create versioning[0] ∅ → {}`, `delete ingress[0].port 22 → null`}},
		"labelled block": {`
      + rule "a=b" {
          + on = true
        }`, []string{`create rule["a=b"].on ∅ → true`}},
		"becomes unknown": {`
      ~ groups = [
          - "sg-1",
        ] -> (known after apply) # forces replacement
      ~ policy = jsonencode(
            {
              - Version = "1"
            }
        ) -> (known after apply)
      ~ device (known after apply)`, []string{`create device ∅ → ?`, `create groups ∅ → ? !`, `delete groups[0] "sg-1" → ∅ !`, `update policy "{\"Version\":\"1\"}" → ?`}},
		"new policy": {`
      + policy = jsonencode(
            {
              + Statement = [
                  + {
                      + Action    = "*"
                      + Condition = {}
                      + "aws:N"   = null
                    },
                ]
            }
        )`, []string{`create policy ∅ → "{\"Statement\":[{\"Action\":\"*\",\"Condition\":{},\"aws:N\":null}]}"`}},
		"policy changes shape": {`
      ~ policy = jsonencode(
          ~ {
              ~ Action = [
                  - "s3:Get",
                ] -> "*"
            } # forces replacement
        )`, []string{`update policy "{\"Action\":[\"s3:Get\"]}" → "{\"Action\":\"*\"}" !`}},
		"sensitive": {`
      # Warning: this attribute value will be marked as sensitive and will not
      # display in UI output after applying this change.
      ~ password = (sensitive value)
      - token    = (sensitive) -> null
      + key_wo   = (write-only attribute)
      ~ login {
          # At least one attribute in this block is (or was) sensitive,
          # so its contents will not be displayed.
        }`, []string{`delete token *** → null`, `update login[0] *** → ***`, `update password *** → ***`}},
		"heredocs": {`
      - gone = <<~EOT
            - a

              b
        EOT -> null
      ~ list = [
          + <<-EOT
                x = {
            EOT,
        ]
      ~ short = "a" -> <<-EOT
            b
        EOT`, []string{`create list[0] ∅ → "x = {\n"`, `create short ∅ → "b\n"`, `delete gone "- a\n\n  b\n" → null`, `delete short "a" → null`}},
		"stray line": {`
      ~ a = 1 -> 2
Continued in next comment.
      ...
      ~ b = -1 -> -2`, []string{`update a 1 → 2`, `update b -1 → -2`}},
		"masked brackets": {`
      + rule ***
          + ports = ***
              + 22,
            ***
          + by    = [
              + ***
                  + name = "a"
                ***,
            ]
        ***
      + policy = <<-EOT
            ***"Statement": [***"Sid": "***"***]***
        EOT`, []string{`create policy ∅ → "{\"Statement\": [{\"Sid\": \"***\"}]}\n"`, `create rule[0].by[0].name ∅ → "a"`, `create rule[0].ports[0] ∅ → 22`}},
		"JSON on one line": {"\n      ~ doc = jsonencode([] -> {})", []string{`update doc [] → {}`}},
		"no indentation":   {"\n~ tags = {\n+ \"a\" = \"b\"\n}\n- n = 1 -> null", []string{`create tags.a ∅ → "b"`, `delete n 1 → null`}},
	} {
		t.Run(name, func(t *testing.T) {
			p := plantest.ParseOne(t, plantest.UpdateOf(c.body))
			if diff := cmp.Diff(c.want, edits(p.Changes[0].Attributes)); diff != "" || p.Status != model.HasChanges {
				t.Errorf("status %s (-want +got):\n%s", p.Status, diff)
			}
		})
	}
}

func TestLines(t *testing.T) {
	const address = "a_b.c"
	want := []model.Line{
		{Text: "Terraform will perform the following actions:"},
		{Text: "  # a_b.c must be replaced", Role: model.HeaderLine, Action: model.Replace, Address: address},
		{Text: "  # (moved from a_b.d)", Role: model.HeaderLine, Action: model.Replace, Address: address},
		{Text: `+/- resource "a_b" "c" {`, Role: model.ResourceLine, Action: model.Replace, Address: address},
		{Text: `        id   = "1"`, Role: model.AttributeLine, Address: address, Path: "id"},
		{Text: `      ~ tags = {`, Role: model.AttributeLine, Action: model.Update, Address: address, Path: "tags"},
		{Text: `          ~ "x" = <<-EOT`, Role: model.AttributeLine, Action: model.Update, Address: address, Path: "tags.x"},
		{Text: `              + new`, Role: model.ValueLine, Action: model.Create, Address: address, Path: "tags.x"},
		{Text: `            EOT`, Role: model.ClosingLine, Address: address, Path: "tags.x"},
		{Text: `            # (1 unchanged element hidden)`, Role: model.HiddenLine, Address: address, Path: "tags"},
		{Text: `        }`, Role: model.ClosingLine, Address: address, Path: "tags"},
		{Text: `    }`, Role: model.ClosingLine, Address: address},
		{Text: "Plan: 1 to add, 0 to change, 1 to destroy.", Role: model.SummaryLine},
		{Text: "Changes to Outputs:"},
		{Text: `  + url = "u"`, Role: model.AttributeLine, Action: model.Create, Path: "url"},
		{Text: "│ Warning: Deprecated", Role: model.NoticeLine},
	}
	text := ""
	for _, line := range want {
		text += line.Text + "\n"
	}
	if diff := cmp.Diff(want, plantest.ParseOne(t, text).Lines); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestVersion011(t *testing.T) {
	p := plantest.ParseOne(t, `Terraform will perform the following actions:

-/+ module.web.aws_instance.app[1] (tainted) (new resource required)
      id:                   "i-1" => <computed> (forces new resource)
      type:                 "t2.micro" => "t2.micro"
      tags.%:               "1" => "2"
      tags.Cost Centre:     "" => "a => b"
      ingress.2541.cidrs.0: "10.0.0.0/8" => ""
      password:             <sensitive> => <sensitive> (attribute changed)

  - aws_instance.old.0 (deposed)

Plan: 1 to add, 0 to change, 2 to destroy.
`)
	want := []string{`create tags["Cost Centre"] ∅ → "a => b"`, `delete ingress[2541].cidrs[0] "10.0.0.0/8" → null`, `update id "i-1" → ? !`, `update password *** → ***`}
	if diff := cmp.Diff(want, edits(p.Changes[0].Attributes)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := plantest.Synopsis(p); got != "changes; replace module.web.aws_instance.app[1]; delete aws_instance.old.0" ||
		p.Changes[0].Reason != "replace_because_tainted" || p.Changes[1].Deposed == "" {
		t.Errorf("got %s from %+v", got, p.Changes)
	}
}

func TestApplyThatDiffers(t *testing.T) {
	p := plantest.ParseOne(t, plantest.Recording(t, "tofu", "destroy.txt")+"Destroy complete! Resources: 2 destroyed.\n")
	if *p.Applied != (model.Counts{Destroy: 2}) || len(p.Notices) != 1 || p.Notices[0].Kind != model.ApplyDiffers {
		t.Errorf("got %v and %v", p.Applied, p.Notices)
	}
}
