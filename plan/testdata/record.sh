#!/usr/bin/env bash
# Records the fixtures under recorded/ with the terraform and tofu on PATH.
#
#   PLUGIN_DIR=DIR ./record.sh [CASE...]
#
# DIR holds the hashicorp/local provider, laid out for `init -plugin-dir`.
# Nothing here uses the network or an account.
set -euo pipefail
: "${PLUGIN_DIR:?name the folder that holds the providers}"
export CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE=/dev/null
recorded=$(cd "$(dirname "$0")" && pwd)/recorded
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# given applies the code on standard input, as the state to plan against.
given() {
	cat >main.tf
	"$tool" init -plugin-dir="$PLUGIN_DIR" >/dev/null
	"$tool" apply -auto-approve >/dev/null
}

# record saves the text and the JSON of one plan.
record() {
	"$tool" init -plugin-dir="$PLUGIN_DIR" >/dev/null
	"$tool" plan -no-color -out=tfplan "$@" >"$out.txt" 2>&1 || [[ $name == errored ]]
	"$tool" show -json tfplan >"$out.json"
}

one() { echo "resource \"terraform_data\" \"$1\" { ${2:-} }"; }

local_file() {
	cat <<-'EOF'
		terraform {
		  required_providers {
		    local = { source = "registry.terraform.io/hashicorp/local" }
		  }
		}
		resource "local_file" "motd" {
		  filename = "motd"
		  content  = "hello"
		}
		output "motd" { value = local_file.motd.id }
	EOF
}

case_replace() {
	code() {
		one destroy_first "triggers_replace = $1"
		one requested
		one tainted
		one updated "input = $1"
		cat <<-EOF
			resource "terraform_data" "create_first" {
			  triggers_replace = { size = $1, zone = "a" }
			  lifecycle { create_before_destroy = true }
			}
			resource "terraform_data" "triggered" {
			  lifecycle { replace_triggered_by = [terraform_data.updated] }
			}
		EOF
	}
	code 1 | given
	"$tool" taint terraform_data.tainted >/dev/null
	code 2 >main.tf
	record -replace=terraform_data.requested
	"$tool" plan -json -replace=terraform_data.requested >"$out.events"
}

case_read() {
	{
		local_file
		echo 'data "local_file" "later" { filename = local_file.motd.id }'
	} >main.tf
	record
}

case_move() {
	one old | given
	{
		one new
		printf 'moved {\n from = terraform_data.old\n to = terraform_data.new\n}\n'
	} >main.tf
	record
}

case_import() {
	{
		one found
		printf 'import {\n to = terraform_data.found\n id = "abc"\n}\n'
	} >main.tf
	record
}

case_forget() {
	one kept 'input = { a = ["b"] }' | given
	printf 'removed {\n from = terraform_data.kept\n lifecycle { destroy = false }\n}\n' >main.tf
	record
}

case_combined() {
	{
		one old 'input = 1'
		one gone
	} | given
	{
		one new 'input = 2'
		one found 'input = 3'
		printf 'moved {\n from = terraform_data.old\n to = terraform_data.new\n}\n'
		printf 'import {\n to = terraform_data.found\n id = "abc"\n}\n'
		printf 'removed {\n from = terraform_data.gone\n lifecycle { destroy = false }\n}\n'
	} >main.tf
	record
	"$tool" plan -json >"$out.events"
}

case_drift() {
	local_file | given
	rm motd
	record
}

case_refresh-only() {
	local_file | given
	rm motd
	record -refresh-only
}

case_outputs() {
	printf 'output "a" { value = 1 }\noutput "b" { value = ["x"] }\n' | given
	printf 'output "a" { value = 2 }\noutput "c" { value = { d = "e" } }\n' >main.tf
	record
}

case_unchanged() {
	one same | given
	record
	"$tool" plan -json >"$out.events"
}

case_target() {
	{
		one wanted
		one waiting
	} >main.tf
	record -target=terraform_data.wanted
	"$tool" plan -target=terraform_data.wanted >"$out.colour"
}

case_destroy() {
	one doomed 'input = "x"' | given
	record -destroy
}

case_errored() {
	code() {
		printf 'resource "terraform_data" "db" {\n triggers_replace = %s\n lifecycle { prevent_destroy = true }\n}\n' "$1"
	}
	code 1 | given
	code 2 >main.tf
	record
	"$tool" plan >"$out.colour" 2>&1 || true
}

case_deposed() {
	one web | given
	jq '.serial += 1 | .resources[0].instances |= . + [.[0] + {deposed: "00c0ffee"}]' terraform.tfstate >state
	mv state terraform.tfstate
	record
}

case_keys() {
	mkdir app
	one inner >app/main.tf
	given <<-'EOF'
		resource "terraform_data" "counted" { count = 2 }
		resource "terraform_data" "keyed" { for_each = toset(["a b.c", "x[0]", "say \"hi\" will be created", "café"]) }
		module "app" {
		  source   = "./app"
		  for_each = toset(["eu.west 1"])
		}
	EOF
	{
		one counted 'count = 1'
		one keyed 'for_each = toset(["new # key"])'
	} >main.tf
	record
}

case_values() {
	code() {
		cat <<EOF
resource "terraform_data" "values" {
  triggers_replace = {
    script = <<-END
      # aws_db_instance.prod will be destroyed
      - resource "aws_db_instance" "prod" {
      }
      EOT
      Plan: 0 to add, 0 to change, $1 to destroy.
    END
    policy = jsonencode({ Statement = [{ Action = "$2", Effect = "Allow", Resource = ["a", "b"] }] })
    ports  = [$3]
    tags   = { "a.b" = "x -> $1 # y", "cost centre" = $1, same = true }
    rules  = [{ port = 22, cidr = "10.0.0.0/$1" }, { port = 443, cidr = "any" }]
    big    = 1234567890123456789$1
    shape  = $4
  }
}
EOF
	}
	code 1 s3:GetObject '1, 2, 3, 4, 5, 6' '"flat"' | given
	code 9 '*' '1, 2, 3, 4, 7, 5, 6' '["nested"]' >main.tf
	record
}

case_secrets() {
	code() {
		one login "triggers_replace = { user = \"app\", password = sensitive(\"$1\") }"
		printf 'output "url" {\n value = "db://app:%s@db"\n sensitive = true\n}\n' "$1"
	}
	code planted-old | given
	code planted-new >main.tf
	record
}

# OpenTofu has no actions.
case_actions() {
	[[ $tool == terraform ]] || return 0
	local_file | given
	cat >actions.tf <<-'EOF'
		action "local_command" "drain" {
		  config {
		    command   = "echo"
		    arguments = ["--token", sensitive("planted-token")]
		    stdin     = "one\ntwo\n"
		  }
		}
		action "local_command" "announce" {
		  config { command = "true" }
		}
		resource "terraform_data" "web" {
		  lifecycle {
		    action_trigger {
		      events  = [before_create]
		      actions = [action.local_command.drain]
		    }
		    action_trigger {
		      events  = [after_create]
		      actions = [action.local_command.announce]
		    }
		  }
		}
	EOF
	record
	"$tool" plan -json >"$out.events"
	out=${out%actions}invoke record -invoke=action.local_command.drain
}

case_apply() {
	one old | given
	one new >main.tf
	record
	"$tool" apply -no-color -auto-approve >"$out.log"
}

case_state() {
	one stored | given
	cp terraform.tfstate "$out.tfstate"
	"$tool" show -json >"$out.show-json"
	"$tool" show -no-color >"$out.show"
}

[[ $# -gt 0 ]] || mapfile -t cases < <(compgen -A function case_ | cut -c6-)
for name in "${@:-${cases[@]}}"; do
	for tool in terraform tofu; do
		out=$recorded/$tool/$name
		mkdir -p "$recorded/$tool" "$scratch/$tool/$name"
		(cd "$scratch/$tool/$name" && "case_$name")
	done
done
