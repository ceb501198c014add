"""Prints each request's message if the Standard Webhooks library accepts it, else null."""

import json
import sys

from standardwebhooks import Webhook, WebhookVerificationError


def verified(request):
    try:
        return Webhook(sys.argv[1]).verify(request["body"], request["headers"])
    except WebhookVerificationError:
        return None


print(json.dumps([verified(request) for request in json.loads(sys.argv[2])]))
