// Package terraform reads, prints and explains the plans of Terraform and OpenTofu.
package terraform

import "github.com/planschool/planschool/plan/model"

// The formats, which OpenTofu shares.
const (
	JSON model.Format = "terraform-json"
	Text model.Format = "terraform-text"
)
