package datasets

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/planschool/planschool/plan/redact"
)

func TestBuiltinSecretsAreAllMadeUp(t *testing.T) {
	all, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range all {
		masked, err := new(Reader).Mask(t.Context(), redact.Bundle{JSON: d.JSON, Text: d.Text, Diff: []byte(d.Diff)})
		if err != nil || d.MadeUpSecrets != (masked.Leaks != nil) {
			t.Errorf("%s: made_up_secrets is %v, but masking gives %v and %v", d.ID, d.MadeUpSecrets, err, masked.Leaks)
		}
	}
}

const (
	leakyJSON = `{
  "format_version": "1.2",
  "variables": {"pin": {"value": "planted-pin"}, "size": {"value": 1.50}},
  "resource_changes": [{"address": "aws_instance.web", "mode": "managed", "change": {"actions": ["create"],
    "after": {"motto": "planted-motto", "code": 71, "note": "use planted-pin"}, "after_sensitive": {"motto": true, "code": true}}}],
  "configuration": {"root_module": {"variables": {"pin": {"sensitive": true}}}}
}`
	leakyText = "Refreshing\n\n\n  # aws_instance.web will be created\n  + resource \"aws_instance\" \"web\" {\n" +
		"      + note = \"use planted-pin\"\n    }\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n"
	leakyDiff = "--- a/prod.tfvars\n+++ b/prod.tfvars\n@@ -1 +1 @@\n-pin = \"planted-old\"\n+pin = \"planted-pin\"\n"
)

func loadOne(t *testing.T, about, document, text, diff string) *Dataset {
	t.Helper()
	loaded, err := Load(fstest.MapFS{"a/dataset.yaml": {Data: []byte(about)}, "a/plan.json": {Data: []byte(document)},
		"a/plan.txt": {Data: []byte(text)}, "a/change.diff": {Data: []byte(diff)}}, "plans", "mine")
	if err != nil {
		t.Fatal(err)
	}
	return loaded[0]
}

func TestLoadMasksSecretsAndSaysWhere(t *testing.T) {
	d := loadOne(t, "title: Use planted-pin", leakyJSON, leakyText, leakyDiff)
	report := errors.Join(d.Leaks...).Error()
	if all := string(d.JSON) + string(d.Text) + d.Diff + d.Title + report; strings.Contains(all, "planted") || strings.Contains(all, ": 71") {
		t.Errorf("a secret is kept:\n%s", all)
	}
	for _, want := range []string{"plans/a/plan.json:3: a secret stands at variables.pin.value", "plan.json:5: a secret stands at aws_instance.web: change.after.motto",
		"plan.txt:6: a secret stands at aws_instance.web: note", "change.diff:4: a secret stands at pin", "made_up_secrets"} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
	if !json.Valid(d.JSON) || !strings.Contains(string(d.JSON), `"size": {"value": 1.50}`) || !strings.Contains(string(d.JSON), `"configuration": {`) ||
		strings.Count(string(d.Text), "\n") != strings.Count(leakyText, "\n") {
		t.Errorf("more than the secrets changed:\n%s\n%s", d.JSON, d.Text)
	}

	again := loadOne(t, "title: "+d.Title, string(d.JSON), string(d.Text), d.Diff)
	if again.Leaks != nil || again.Digest != d.Digest {
		t.Errorf("the masked files do not load as they are: %v", again.Leaks)
	}
	if shown := loadOne(t, "title: A\nmade_up_secrets: true", leakyJSON, leakyText, leakyDiff); shown.Leaks != nil || string(shown.JSON) != leakyJSON || shown.Diff != leakyDiff {
		t.Errorf("made-up secrets are masked: %v", shown.Leaks)
	}
}
