package grader

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func versionOf(t *testing.T, parsed Spec) string {
	t.Helper()
	hash, err := version(parsed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return hash
}

func TestVersionsNeverChange(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/versions.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		parsed, err := decodeSpec(file.Data)
		if err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		if got := versionOf(t, parsed); !strings.HasSuffix(file.Name, " "+got) {
			t.Errorf("%s: now hashes to %s, which outdates every answer to such an exercise", file.Name, got)
		}
	}
}

// laterNumberSpec is the number kind as it might become: in another order, and with more keys.
type laterNumberSpec struct {
	Units  []string       `yaml:"units"`
	Wrong  map[int]string `yaml:"wrong"`
	Expect struct {
		Module string `yaml:"module"`
		Type   string `yaml:"type"`
		Count  string `yaml:"count"`
	} `yaml:"expect"`
	Within struct{ Above, Below int } `yaml:"within"`
	Common `yaml:",inline"`
}

func (*laterNumberSpec) build(*builder) (task, error) { return nil, nil }

func TestVersionIsOfKeysAndNotOfFields(t *testing.T) {
	today, err := decodeSpec([]byte("{kind: number, title: T, expect: {count: add, type: aws_eip}, wrong: {3: Close.}}"))
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		change func(*laterNumberSpec)
		same   bool
	}{
		"new keys unset":       {func(*laterNumberSpec) {}, true},
		"a new list empty":     {func(s *laterNumberSpec) { s.Units = []string{} }, true},
		"a new list set":       {func(s *laterNumberSpec) { s.Units = []string{"GB"} }, false},
		"a new inner key set":  {func(s *laterNumberSpec) { s.Expect.Module = "web" }, false},
		"a new mapping set":    {func(s *laterNumberSpec) { s.Within.Above = 1 }, false},
		"an older key changed": {func(s *laterNumberSpec) { s.Expect.Count = "destroy" }, false},
	} {
		later := &laterNumberSpec{Common: Common{Kind: "number"}, Wrong: map[int]string{3: "Close."}}
		later.Expect.Count, later.Expect.Type = "add", "aws_eip"
		test.change(later)
		if same := versionOf(t, later) == versionOf(t, today); same != test.same {
			t.Errorf("%s: the version stays: got %t, want %t", name, same, test.same)
		}
	}
}
