package terraform_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// prefixed puts a prefix on each line, with NN standing for a number that changes.
func prefixed(prefix string) func(string) string {
	return func(text string) string {
		var b strings.Builder
		for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
			b.WriteString(strings.ReplaceAll(prefix, "NN", fmt.Sprintf("%02d", i%60)) + line + "\n")
		}
		return b.String()
	}
}

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		text, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return text
	}
}

func markdownDiff(text string) string {
	text = regexp.MustCompile(`(?m)^( +)([-+~])`).ReplaceAllString(text, "$2$1")
	return "```diff\n" + regexp.MustCompile(`(?m)^~`).ReplaceAllString(text, "!") + "```\n"
}

var waysOfSaving = map[string]func(string) string{
	"byte-order mark": func(s string) string { return "\ufeff" + s },
	"UTF-16 LE":       utf16(unicode.LittleEndian),
	"UTF-16 BE":       utf16(unicode.BigEndian),
	"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
	"CR":              strings.NewReplacer("\n", "\r").Replace,
	"title":           func(s string) string { return "Plan for prod [draft]\n\n" + s },
	"init noise": func(s string) string {
		return "$ terraform init\nInitializing the backend...\n- Finding hashicorp/aws versions...\nTerraform has been successfully initialized!\n" + s
	},
	"exit report":        func(s string) string { return s + "\nError: Process completed with exit code 2.\n" },
	"code fence":         func(s string) string { return "```\n" + s + "\n```\n" },
	"indented":           prefixed("    "),
	"tab":                prefixed("\t"),
	"GitHub Actions":     prefixed("2026-03-01T09:15:NN.1234567Z "),
	"gh run view":        prefixed("plan\tTerraform Plan\t2026-03-01T09:15:NN.1234567Z "),
	"GitLab":             prefixed("2026-03-01T09:15:NN.123456Z 01O "),
	"GitLab continued":   prefixed("2026-03-01T09:15:NN.123456Z 01O+"),
	"Jenkins":            prefixed("[2026-03-01T09:15:NN.123Z] "),
	"Jenkins clock":      prefixed("09:15:NN  "),
	"TeamCity":           prefixed("[09:15:NN] :\t [Step 1/2] "),
	"Buildkite":          prefixed("\x1b_bk;t=17000000NN\a"),
	"offset":             prefixed("2026-03-01 09:15:NN+01:00 "),
	"Terragrunt":         prefixed("09:15:NN.123 STDOUT terraform: "),
	"Terragrunt unit":    prefixed("09:15:NN.123 STDOUT [prod/db] tofu: "),
	"Terragrunt in CI":   prefixed("2026-03-01T09:15:NN.1Z \x1b[0;90m09:15:NN.123\x1b[0m STDOUT [prod/db] terraform: "),
	"Terragrunt, old":    prefixed("[/live/prod/db] "),
	"Terragrunt, logfmt": prefixed("time=2026-03-01T09:15:NNZ level=stdout prefix=prod/db tf-path=tofu msg="),
}

var waysOfPastingText = map[string]func(string) string{
	"quoted":         prefixed("> "),
	"quoted, tidied": func(s string) string { return strings.ReplaceAll(prefixed("> ")(s), " \n", "\n") },
	"Compose":        prefixed("infra-1  | "),
	"BuildKit":       prefixed("#12 3.NN "),
	"syslog":         prefixed("Mar  1 09:15:NN ci runner[88]: "),
	// Once it is moved, a changing heredoc's own dash can't be told from a symbol.
	"Markdown diff": func(s string) string {
		return strings.ReplaceAll(markdownDiff(s), "-                 resource", "                - resource")
	},
	"no-break space": strings.NewReplacer("  ", "\u00a0 ").Replace,
	"Terragrunt, JSON": func(s string) string {
		entry, _ := json.Marshal(map[string]string{"level": "stdout", "working-dir": "db", "msg": s})
		return string(entry)
	},
}

var sameReading = cmp.Options{
	cmpopts.IgnoreFields(plan.Plan{}, "Lines", "Label"),
	cmpopts.IgnoreFields(model.Change{}, "FirstLine", "LastLine"),
	cmpopts.IgnoreFields(model.Attribute{}, "Line"),
	cmpopts.IgnoreFields(model.Notice{}, "Line"),
}

func blockLines(p *plan.Plan) (lines []model.Line) {
	for _, line := range p.Lines {
		if line.Address != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func checkReadsTheSame(t *testing.T, ways map[string]func(string) string, names ...string) {
	for way, alter := range ways {
		for _, name := range names {
			t.Run(way+"/"+name, func(t *testing.T) {
				text := plantest.Recording(t, "terraform", name)
				want, got := plantest.ParseOne(t, text), plantest.ParseOne(t, alter(text))
				if diff := cmp.Diff(want, got, sameReading); diff != "" {
					t.Errorf("(-clean +altered):\n%s", diff)
				}
				if diff := cmp.Diff(blockLines(want), blockLines(got)); diff != "" {
					t.Errorf("lines (-clean +altered):\n%s", diff)
				}
			})
		}
	}
}

func TestPlansAsPeopleSaveThem(t *testing.T) {
	texts := []string{"values.txt", "keys.txt", "combined.txt", "drift.txt", "outputs.txt", "unchanged.txt", "errored.txt", "target.txt", "apply.log"}
	checkReadsTheSame(t, waysOfSaving, append(texts, "values.json", "keys.json", "replace.events")...)
	checkReadsTheSame(t, waysOfPastingText, texts...)
}

// reordered prints JSON indented, with each object's keys reversed.
func reordered(value any) string {
	var parts []string
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Backward(slices.Sorted(maps.Keys(value))) {
			parts = append(parts, reordered(key)+": "+reordered(value[key]))
		}
		return "{\n  " + strings.Join(parts, ",\n  ") + "\n}"
	case []any:
		for _, item := range value {
			parts = append(parts, reordered(item))
		}
		return "[\n" + strings.Join(parts, ",\n") + "\n]"
	}
	text, _ := json.Marshal(value)
	return string(text)
}

func TestJSONAsOtherToolsRewriteIt(t *testing.T) {
	rewrite := func(text string) string {
		var value any
		d := json.NewDecoder(strings.NewReader(text))
		d.UseNumber()
		if err := d.Decode(&value); err != nil {
			t.Error(err)
		}
		return reordered(value)
	}
	checkReadsTheSame(t, map[string]func(string) string{
		"reordered": rewrite,
		"reordered in a log": func(s string) string {
			return prefixed("[09:15:NN] ")("+ terraform show -json\n" + rewrite(s) + "\ndone")
		},
		"in an array": func(s string) string { return "[" + s + "]" },
		"setup-terraform": func(s string) string {
			return "[command]/bin/terraform-bin show -json tfplan\n" + s + "::debug::stdout: " + s + "::debug::exitcode: 0\n"
		},
		"trailing prompt": func(s string) string { return s + "$ exit\n" },
	}, "values.json", "secrets.json", "combined.json", "refresh-only.json", "unchanged.json")
}

func TestColour(t *testing.T) {
	garble := func(s string) string {
		s, _ = charmap.CodePage437.NewDecoder().String(s)
		return s
	}
	for _, tool := range bothTools {
		for _, name := range []string{"target", "errored"} {
			want, coloured := plantest.ParseOne(t, plantest.Recording(t, tool, name+".txt")), plantest.Recording(t, tool, name+".colour")
			for way, text := range map[string]string{
				"as printed":        coloured,
				"escapes lost":      strings.ReplaceAll(coloured, "\x1b", ""),
				"escapes shown":     strings.ReplaceAll(coloured, "\x1b", "^["),
				"another code page": garble(coloured),
			} {
				if diff := cmp.Diff(want, plantest.ParseOne(t, text), sameReading); diff != "" {
					t.Errorf("%s %s, %s (-plain +coloured):\n%s", tool, name, way, diff)
				}
			}
		}
	}
}

func interleaved(a, b string) string {
	var out strings.Builder
	first, second := strings.SplitAfter(a, "\n"), strings.SplitAfter(b, "\n")
	for i := range max(len(first), len(second)) {
		out.WriteString(strings.Join(first[min(i, len(first)):min(i+1, len(first))], ""))
		out.WriteString(strings.Join(second[min(i, len(second)):min(i+1, len(second))], ""))
	}
	return out.String()
}

func TestLogs(t *testing.T) {
	file := func(name string) string { return plantest.Recording(t, "terraform", name) }
	until := func(name, mark string) string { return file(name)[:strings.Index(file(name), mark)] }
	from := func(name, mark string) string { return file(name)[strings.Index(file(name), mark):] }
	const (
		swap     = "changes; create new; delete old"
		applied  = "; applied 1 to add, 0 to change, 1 to destroy"
		destroy  = "changes; delete doomed"
		summary  = "Plan: 1 to add, 0 to change, 1 to destroy.\n"
		complete = "Apply complete! Resources: 1 added, 0 changed, 1 destroyed.\n"
		boxed    = "╷\n│ Error: No valid credential sources found\n│ \n╵\n"
		same     = "No changes. Your infrastructure matches the configuration.\n"
	)
	for name, c := range map[string]struct {
		log  string
		want []string
	}{
		"three plans":       {file("destroy.txt") + file("unchanged.txt") + file("apply.txt"), []string{destroy, "no-changes", swap}},
		"the same twice":    {file("destroy.txt") + file("destroy.txt"), []string{destroy, destroy}},
		"unchanged twice":   {file("unchanged.txt") + file("unchanged.txt"), []string{"no-changes", "no-changes"}},
		"outputs after":     {file("destroy.txt") + file("outputs.txt"), []string{destroy, "changes"}},
		"targeted first":    {file("target.txt") + file("destroy.txt"), []string{"incomplete; create wanted", destroy}},
		"failed first":      {file("errored.txt") + file("destroy.txt"), []string{"failed; replace db", destroy}},
		"failed second":     {file("unchanged.txt") + boxed, []string{"no-changes", "failed"}},
		"only an error":     {boxed, []string{"failed"}},
		"plain error":       {"\nError: Unsupported argument\n\n  on main.tf line 3:\n", []string{"failed"}},
		"planning failed":   {"Planning failed. Terraform encountered an error while generating this plan.\n\nError: timeout\n", []string{"failed"}},
		"another's error":   {file("destroy.txt") + "Error: Resource not accessible by integration\n", []string{destroy}},
		"two JSON plans":    {file("destroy.json") + file("unchanged.json"), []string{destroy, "no-changes"}},
		"JSON with titles":  {"dev:\n" + file("destroy.json") + "prod: " + file("apply.json"), []string{destroy, swap}},
		"text and its JSON": {file("destroy.txt") + file("destroy.json"), []string{destroy}},
		"two event streams": {file("unchanged.events") + file("unchanged.events"), []string{"no-changes", "no-changes"}},
		"events cut short":  {`{"@level":"info","type":"planned_change","change":{"resource":{"addr":"a_b.c"},"action":"create"}}`, []string{"incomplete; create a_b.c"}},

		"apply":                {file("apply.log"), []string{swap + applied}},
		"plan, apply":          {file("apply.txt") + file("apply.log"), []string{swap + applied}},
		"plan, saved apply":    {file("apply.txt") + "Initializing the backend...\n" + complete, []string{swap + applied}},
		"plans, then an apply": {file("apply.txt") + file("destroy.txt") + file("apply.log"), []string{swap + applied, destroy}},
		"another plan applied": {file("destroy.txt") + file("apply.log"), []string{destroy, swap + applied}},
		"apply alone":          {complete, []string{"incomplete" + applied}},
		"apply fails":          {file("apply.txt") + "a_b.c: Creating...\n" + boxed, []string{swap}},
		"apply alone fails":    {"a_b.c: Creating...\n" + boxed, []string{"failed"}},

		"tail missing":     {until("apply.txt", "  # terraform_data.old"), []string{"incomplete; create new"}},
		"head missing":     {from("apply.txt", "  # terraform_data.old"), []string{"incomplete; delete old"}},
		"cut in a heredoc": {until("values.txt", "EOT\n              -") + "\n" + file("destroy.txt"), []string{"incomplete; replace values", destroy}},
		"legend alone":     {until("apply.txt", "  # "), []string{"incomplete"}},
		"summary alone":    {summary, []string{"incomplete"}},
		"fragment":         {"  # a_b.c will be destroyed\n  - resource \"a_b\" \"c\" {\n    }\n", []string{"changes; delete a_b.c"}},
		"open fragment":    {"# a_b.c will be destroyed\n- resource \"a_b\" \"c\" {\n", []string{"incomplete; delete a_b.c"}},
		"no header":        {"-/+ resource \"a_b\" \"c\" {\n    }\n", []string{"changes; replace a_b.c"}},
		"headers alone":    {"  # a_b.c must be replaced\n" + summary, []string{"changes; replace a_b.c"}},
		"new wording":      {"  # module.m.a_b.c[1] is going away\n  - resource \"a_b\" \"c\" {\n    }\n", []string{"changes; delete module.m.a_b.c[1]"}},

		"old object kept": {"  # a_b.c must be replaced, but the existing object will not be destroyed\n", []string{"changes; forget a_b.c; create a_b.c"}},
		"deferred":        {file("destroy.txt") + "  # a_b.c was deferred\n  # (because a prerequisite was deferred)\n  + resource \"a_b\" \"c\" {\n    }\n", []string{"incomplete; delete doomed"}},

		"text, other JSON":      {file("unchanged.txt") + file("outputs.json"), []string{"no-changes", "changes"}},
		"text, damaged JSON":    {file("destroy.txt") + until("destroy.json", "prior_state"), []string{destroy}},
		"events, their JSON":    {file("unchanged.events") + file("unchanged.json"), []string{"no-changes"}},
		"outputs applied later": {file("unchanged.txt") + file("outputs.txt") + "Apply complete! Resources: 0 added, 0 changed, 0 destroyed.", []string{"no-changes", "changes; applied 0 to add, 0 to change, 0 to destroy"}},
		"Atlantis lock":         {"### 1. dir: `a`\n" + same + "### 2. dir: `b`\n**Plan Failed**: This project is locked\n", []string{"a no-changes", "b failed"}},
		"heredoc in a diff":     {markdownDiff(file("values.txt")), []string{"changes; replace values"}},
		"summary above":         {"### " + summary + file("apply.txt"), []string{swap}},
		"Atlantis projects": {"### 1. dir: `a` workspace: `default`\n" + markdownDiff(file("apply.txt")) + summary +
			"### 2. project: `b` dir: `.` workspace: `default`\n" + file("unchanged.txt") + same, []string{"a " + swap, "b no-changes"}},
		"Terragrunt units": {interleaved(prefixed("09:15:NN.123 STDOUT [db] tofu: ")(file("values.txt")), prefixed("09:15:NN.123 STDOUT [app] tofu: ")(file("apply.txt"))),
			[]string{"db changes; replace values", "app " + swap}},
		"Terragrunt error": {prefixed("09:15:NN.123 STDERR [db] tofu: ")(boxed) + "09:16:00.000 ERROR  1 error occurred:\n" + boxed, []string{"db failed"}},
		"Compose services": {interleaved(prefixed("db  | ")(file("destroy.txt")), prefixed("app | ")(file("apply.txt"))), []string{"db " + destroy, "app " + swap}},
	} {
		t.Run(name, func(t *testing.T) {
			plans, err := plan.Parse([]byte(c.log))
			if diff := cmp.Diff(c.want, plantest.Synopses(plans)); diff != "" {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
			for _, p := range plans {
				if p.Format == terraform.Text {
					CheckLineNumbers(t, p)
				}
			}
		})
	}
}

// However a plan that destroys is cut, what is left must not look harmless.
func TestNoCutReadsAsNoChanges(t *testing.T) {
	for _, name := range []string{"values.txt", "destroy.json", "replace.events", "refresh-only.txt"} {
		text := plantest.Recording(t, "terraform", name)
		for end := 0; end < len(text); end += 7 {
			for _, part := range []string{text[:end], text[end:]} {
				plans, _ := plan.Parse([]byte(part))
				for _, p := range plans {
					if p.Status == model.NoChanges {
						t.Fatalf("%s cut at %d reads as no changes", name, end)
					}
				}
			}
		}
	}
}

// fuzzReader starts from the recordings with the given endings.
func fuzzReader(f *testing.F, seeds []string, endings ...string) {
	for _, ending := range endings {
		names, _ := filepath.Glob("../testdata/recorded/terraform/*" + ending)
		for _, name := range names {
			seeds = append(seeds, plantest.File(f, name))
		}
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		plans, err := plan.Parse([]byte(text))
		if (err == nil) == (len(plans) == 0) {
			t.Fatalf("got %d plans and error %v", len(plans), err)
		}
		for _, p := range plans {
			if p.Status == "" || p.Status == model.NoChanges && (len(p.Changes) > 0 || p.Counts != model.Counts{}) {
				t.Errorf("got %s with %s", plantest.Synopsis(p), p.Counts)
			}
			if p.Format == terraform.Text {
				CheckLineNumbers(t, p)
			}
			p.Findings()
		}
	})
}

func FuzzTerraformJSON(f *testing.F) {
	fuzzReader(f, []string{plantest.ChangeJSON(`"update"`, `"before":{"a":[1,{"b":2}]},"after":{"a":[{"b":3}]},"after_unknown":{"c":true},"replace_paths":[["a",0]]`)}, ".json")
}

func FuzzTerraformEvents(f *testing.F) { fuzzReader(f, nil, ".events") }

func FuzzTerraformText(f *testing.F) {
	fuzzReader(f, []string{
		"-/+ a_b.c (tainted)\n  id: \"1\" => <computed> (forces new resource)\nPlan: 1 to add, 0 to change, 1 to destroy.\n",
		markdownDiff(plantest.UpdateOf("\n      ~ a = <<-EOT\n          - b\n        EOT -> [\n          + jsonencode(\n{\n}\n),\n]")),
		prefixed("09:15:NN.1 STDOUT [a] tofu: ")(plantest.UpdateOf("")),
		prefixed("> ")(plantest.UpdateOf("")),
	}, ".txt", ".log", ".colour")
}
