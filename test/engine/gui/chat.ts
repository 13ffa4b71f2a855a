import type { Context } from "../core/Context";
import { lifecycle } from "../core/lifecycle";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Link } from "../network/Link";

/** The chat's settings, its commands and its system messages. What players say to each other goes nowhere. */

const SETTINGS = ["ChatWindowConfiguration", "ChatInputBarConfiguration", "BubbleChatConfiguration"];

export const systemMessagesOf = stateOf((_: Context) => new Array<string>());

export function sendChat(link: Link, line: string): void {
	const firstWord = line.split(" ")[0].lower();
	link.toServer(() => {
		for (const node of link.server.service("TextChatService").descendants()) {
			if (!node.isA("TextChatCommand") || !node.get<boolean>("Enabled")) continue;
			if (node.get("PrimaryAlias") !== firstWord && node.get("SecondaryAlias") !== firstWord) continue;
			const source = link.server.create("TextSource", { UserId: link.player.get("UserId") });
			node.fire("Triggered", source.instance, line);
		}
	});
}

defineClass("TextChatService", { callbacks: ["OnIncomingMessage"], events: ["MessageReceived"] });
defineClass("TextChatCommand", { events: ["Triggered"] });
defineClass("TextChannel", {
	clientMethods: {
		DisplaySystemMessage: ({ context }, text: string) => {
			systemMessagesOf(context).push(text);
		},
	},
});

lifecycle.contextReady.add((context) => {
	const chat = context.service("TextChatService");
	for (const className of SETTINGS) {
		if (chat.findChildOfClass(className) === undefined) context.create(className, undefined, chat);
	}
	if (context.side === "client") return;
	const channels = context.create("Folder", { Name: "TextChannels" }, chat);
	for (const name of ["RBXGeneral", "RBXSystem"]) context.create("TextChannel", { Name: name }, channels);
});
