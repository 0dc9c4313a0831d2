"""Validates YAML files against a schema: validate.py SCHEMA FILE...

It prints each fault, and exits with 1 if there is any.
"""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def as_json(value):
    """JSON's keys are all strings, while those of a table may be numbers."""
    return json.loads(json.dumps(value))


def main(schema_path, *files):
    path = Path(schema_path).resolve()
    schema = json.loads(path.read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(
        schema, resolver=jsonschema.RefResolver(path.as_uri(), schema)
    )
    faults = 0
    for file in files:
        document = yaml.load(Path(file).read_text(), yaml.CSafeLoader)
        for error in validator.iter_errors(as_json(document)):
            print(f"{file}: invalid at {error.json_path}: {error.message[:200]}")
            faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
