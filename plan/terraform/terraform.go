// Package terraform reads, prints and explains the plans of Terraform and OpenTofu.
package terraform

import "github.com/planschool/planschool/plan/model"

// The formats, which OpenTofu shares.
const (
	JSON model.Format = "terraform-json"
	Text model.Format = "terraform-text"
)

// Tool is Terraform, and OpenTofu with it.
var Tool = model.Tool{
	Names: []string{"Terraform", "OpenTofu"},
	Print: withLines, Explain: explain, Describe: describe,
	PrintsCounts: true, ReadsOneBlock: true,
}
