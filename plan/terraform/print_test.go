package terraform_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
)

func TestPrintedDrawsEachShapeOfValue(t *testing.T) {
	plans, err := plan.Parse([]byte(`{"format_version":"1.2","resource_changes":[{"address":"aws_instance.web[0]","change":{
		"actions":["create","delete"], "replace_paths":[["ami"]], "after_unknown":{"id":true}, "after_sensitive":{"token":true},
		"before":{"ami":"old","id":"i-1","size":1,"script":"one\ntwo\n","tags":{"a.b":"x","gone":"y"},"token":"p","zones":["a"]},
		"after":{"ami":"new","size":1,"script":"one\nEOT\n","tags":{"a.b":"x"},"token":"q","zones":["a","b"]}}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, line := range plans[0].Printed().Lines {
		got = append(got, line.Text)
	}
	want := `Terraform will perform the following actions:

  # aws_instance.web[0] must be replaced
+/- resource "aws_instance" "web" {
      ~ ami    = "old" -> "new" # forces replacement
      ~ id     = "i-1" -> (known after apply)
      ~ script = <<-EOT_EOT
            one
          - two
          + EOT
        EOT_EOT
      ~ tags   = {
            "a.b" = "x"
          - gone  = "y" -> null
        }
      ~ token  = (sensitive value)
      ~ zones  = [
            "a",
          + "b",
        ]
        # (1 unchanged attribute hidden)
    }

Plan: 1 to add, 0 to change, 1 to destroy.`
	if diff := cmp.Diff(strings.Split(want, "\n"), got); diff != "" {
		t.Error(diff)
	}
}
