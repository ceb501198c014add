"""Verifies a handover token against a JWKS with PyJWT, and prints its claims or the refusal."""

import json
import sys

import jwt


def main(token: str, key_set: str, audience: str) -> None:
    (key,) = jwt.PyJWKSet.from_json(key_set).keys
    try:
        claims = jwt.decode(token, key, algorithms=["RS256"], audience=audience)
    except jwt.InvalidTokenError as error:
        print(json.dumps({"refused": type(error).__name__}))
    else:
        named = jwt.get_unverified_header(token)["kid"] == key.key_id
        print(json.dumps({"claims": claims, "namesKey": named}))


if __name__ == "__main__":
    main(*sys.argv[1:])
