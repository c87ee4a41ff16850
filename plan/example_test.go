package plan_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"github.com/planschool/planschool/plan"
)

func ExampleParse() {
	plans, err := plan.Parse([]byte(`
  # aws_db_instance.prod will be destroyed
  - resource "aws_db_instance" "prod" {
      - engine = "postgres" -> null
    }

Plan: 0 to add, 0 to change, 1 to destroy.`))
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range plans[0].Findings() {
		fmt.Println(finding.Severity, finding.Kind, finding.Address)
	}
	// Output: critical data-destroyed aws_db_instance.prod
}

func ExampleParseReader() {
	file, err := os.Open("../datasets/plans/terraform/plan-pr-103-reporting-access/plan.json")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	plans, err := plan.ParseReader(file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plans[0].Findings()[0].Kind)
	// Output: open-to-world
}

func ExampleRedact() {
	redaction, err := plan.Redact([]byte(`{"format_version": "1.2", "resource_changes": [{
		"address": "aws_db_instance.prod", "type": "aws_db_instance", "name": "prod",
		"change": {"actions": ["create"], "after": {"password": "tr0ub4dor-3"}, "after_sensitive": {"password": true}}
	}]}`), "Acme Ltd")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(bytes.Contains(redaction.Data, []byte("tr0ub4dor-3")))
	fmt.Println(redaction.Masked)
	fmt.Println(redaction.Mask("Give Acme Ltd tr0ub4dor-3"))
	// Output:
	// false
	// [{aws_db_instance.prod: password marked sensitive}]
	// Give REDACTED-2 REDACTED-1
}
