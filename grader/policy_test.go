package grader

import (
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
)

const policyFile = `kind: policy
datasets: [plan-pr-102-rename-database, plan-pr-104-cost-tags]
hidden: [plan-pr-106-multi-az-database, rename-database-moved]
deny: [{finding: data-destroyed}]
`

const denyDatabaseDeletes = `package main
deny contains sprintf("%s is deleted", [rc.address]) if {
	some rc in input.resource_changes
	rc.type == "aws_db_instance"
	"delete" in rc.change.actions
}
`

func TestPolicy(t *testing.T) {
	const right = denyDatabaseDeletes
	gradeCodeAnswers(t, policyFile, map[string]codeAnswer{
		"right":              {right, Passed, "denies it: “aws_db_instance.prod is deleted”"},
		"warnings unchecked": {right + `warn contains "careful"`, Passed, ""},
		"only warns":         {strings.Replace(right, "deny", "warn", 1), Failed, "No `deny` rule fires"},
		"too broad":          {strings.Replace(right, `"delete" in `, "", 1), Failed, "hidden-1: Your policy denies this plan, and should not"},
		"no message":         {"package main\ndeny contains 1", Failed, "at line 2"},
		"old syntax":         {`package main` + "\n" + `deny[msg] { msg := "no" }`, Unreadable, "before version 1"},
	})
}

func TestPolicyThatWarns(t *testing.T) {
	const upgrades = `warn contains "upgrade" if {
	some rc in input.resource_changes
	split(rc.change.before.engine_version, ".")[0] != split(rc.change.after.engine_version, ".")[0]
}`
	gradeCodeAnswers(t, policyFile+"warn: [{finding: major-upgrade}]", map[string]codeAnswer{
		"right":        {denyDatabaseDeletes + upgrades, Passed, "warns about it"},
		"never warns":  {denyDatabaseDeletes, Failed, "hidden-1: No `warn` rule fires"},
		"always warns": {denyDatabaseDeletes + `warn contains "careful"`, Failed, "warns about this plan, and should not"},
	})
}

func TestMissingTag(t *testing.T) {
	for change, missing := range map[string]bool{
		`["create"], "after": {"tags": null}`:                               true,
		`["update"], "after": {"tags": {"team": "a"}}`:                      true,
		`["delete", "create"], "after": {"tags": {}}`:                       true,
		`["create"], "after": {"tags": {"owner": "a"}}`:                     false,
		`["create"], "after": {"tags": null, "tags_all": {"owner": "all"}}`: false,
		`["create"], "after": {"tags": ["owner"]}`:                          false,
		`["create"], "after": {"name": "takes no tags"}`:                    false,
		`["no-op"], "after": {"tags": null}`:                                false,
		`["delete"], "after": null`:                                         false,
	} {
		source := &datasets.Dataset{JSON: []byte(`{"resource_changes": [{"address": "a.b", "change": {"actions": ` + change + `}}]}`)}
		if reason := (policyCondition{MissingTag: "owner"}).reason(codeCase{source: source}); (reason != "") != missing {
			t.Errorf("%s: got %q, want missing %v", change, reason, missing)
		}
	}
}
