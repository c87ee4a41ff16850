package grader

import (
	"strings"
	"testing"
)

func TestMendAllowsWhatChangesNothingThatIsApplied(t *testing.T) {
	const marked = `variable "login" {
  type = string
  sensitive = true
  #variable
}
resource "aws_security_group" "a" {
  name = "a-${var.login}-${var.region}-${local.team}"
  tags = { owner = var.login }
  #resource
}
output "id" {
  description = "Its id."
  value = aws_security_group.a.id
  #output
}
#file
`
	const rule = "{\ncondition = true\nerror_message = \"No.\"\n}"
	exercise := mendOn(t, "", strings.Replace(marked, "sensitive = true", "", 1), "settings: [{in: var.login, set: sensitive, to: true}]")
	for _, test := range []struct{ old, replacement, want string }{
		{"#variable", `description = "The relay's login."`, ""},
		{"#variable", "description = <<-E\n  Two\n  lines.\n  E", ""},
		{"#variable", "nullable = false\nvalidation " + rule + "\nvalidation " + rule, ""},
		{"#variable", "nullable = true\nephemeral = false", ""},
		{"Its id.", "The group's id.", ""},
		{"#output", "sensitive = true\nprecondition " + rule, ""},
		{"#output", "sensitive = false", ""},
		{"#resource", "depends_on = []\nlifecycle {\nprevent_destroy = true\nignore_changes = []\npostcondition " + rule + "\n}", ""},
		{"#resource", "lifecycle { create_before_destroy = false }", ""},
		{"owner = var.login", "owner = sensitive(var.login)", ""},
		{"#file", `locals { unused = 1 }`, ""},
		{"#file", `variable "unused" { default = 1 }`, ""},
		{"#file", `terraform { required_version = ">= 1.5" }`, ""},
		{"#file", "check \"up\" {\nassert " + rule + "\n}", ""},

		{"#resource", `description = "This replaces the group."`, "`description` is new"},
		{"#resource", "sensitive = true", "`sensitive` is new"},
		{"#resource", "lifecycle { create_before_destroy = true }", "`lifecycle` is new"},
		{"#resource", "lifecycle { ignore_changes = [name] }", "`lifecycle` is new"},
		{"#resource", "lifecycle { prevent_destroy = true }\nlifecycle { prevent_destroy = true }", "`lifecycle` is new"},
		{"#variable", `default = "me:secret"`, "`default` is new"},
		{"#variable", "ephemeral = true", "`ephemeral` is new"},
		{"#variable", "description = var.login", "`description` is new"},
		{"#variable", "validation {}", "`validation` is new"},
		{"#output", `sensitive = "very"`, "`sensitive` is new"},
		{"type = string", "type = number", "`type` has changed"},
		{"owner = var.login", "owner = nonsensitive(var.login)", "`tags` has changed"},
		{"#file", `output "login" { value = nonsensitive(var.login) }`, "`output.login` is new"},
		{"#file", `variable "needed" {}`, "`var.needed` is new"},
		{"#file", `variable "region" { default = "eu" }`, "`var.region` is new"},
		{"#file", `locals { team = "us" }`, "`local.team` is new"},
		{"#file", "terraform {\nbackend \"local\" {}\n}", "`terraform` is new"},
		{"#file", "check \"up\" {\ndata \"external\" \"a\" {}\nassert " + rule + "\n}", "`check.up` is new"},
	} {
		wantFeedback(t, exercise, map[string]string{strings.Replace(marked, test.old, test.replacement, 1): test.want})
	}
}

func TestMendKeepsTheStartersGuards(t *testing.T) {
	const code = "output \"a\" {\nvalue = sensitive(var.a)\nsensitive = true\n}\nresource \"a\" \"b\" {\nlifecycle {\nprevent_destroy = true\n}\n}\n"
	right := code + moved("a.a", "a.b")
	wantFeedback(t, mendOn(t, "", code, "moved: [{from: a.a, to: a.b}]"), map[string]string{
		strings.Replace(right, "sensitive(var.a)", "var.a", 1):             "`value` has changed",
		strings.Replace(right, "sensitive = true", "sensitive = false", 1): "`sensitive` is gone",
		strings.Replace(right, "prevent_destroy = true", "", 1):            "`lifecycle` is gone",
	})
}
