SwaggerUIBundle({ url: "docs.json", dom_id: "#spec", validatorUrl: null });
