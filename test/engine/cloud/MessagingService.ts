import type { Context } from "../core/Context";
import { expectType, raise } from "../core/errors";
import { Signal } from "../core/Signal";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import { Budget } from "./Budget";
import { cloudOf } from "./Cloud";
import { copyJson, jsonSize } from "./json";
import { playersOn } from "./throttle";

const TOPIC_LIMIT = 80;
const MESSAGE_LIMIT = 1024;
const DELIVERY_SECONDS = 1;

const messagingOf = stateOf((server: Context) => ({
	topics: new Map<string, Signal>(),
	PublishAsync: new Budget(server.world, () => 600 + 240 * playersOn(server)),
	SubscribeAsync: new Budget(server.world, () => 240),
}));

function request(server: Context, method: "PublishAsync" | "SubscribeAsync", topic: string): void {
	const length = expectType(topic, "string", method).size();
	if (length === 0 || length > TOPIC_LIMIT) raise(`MessagingService: A topic has 1 to ${TOPIC_LIMIT} characters`);
	if (!messagingOf(server)[method].trySpend()) raise(`MessagingService: Too many ${method} requests`);

	const cloud = cloudOf(server.world);
	const fault = cloud.send(server, "Messaging", method, topic);
	cloud.receive(server);
	if (fault && fault.effect !== "slow") raise("MessagingService: Service disconnected");
}

function countSubscriptions(topics: Map<string, Signal>): number {
	let count = 0;
	for (const [topic, signal] of topics) {
		count += signal.connections.size();
		if (!signal.hasListeners()) topics.delete(topic);
	}
	return count;
}

defineClass("MessagingService", {
	serverMethods: {
		SubscribeAsync: ({ context }, topic: string, callback: Callback) => {
			request(context, "SubscribeAsync", topic);
			const { topics } = messagingOf(context);
			if (countSubscriptions(topics) >= 20 + 8 * playersOn(context)) {
				raise("MessagingService: Too many subscriptions");
			}
			const signal = topics.get(topic) ?? new Signal(context);
			topics.set(topic, signal);
			return signal.connect(callback);
		},

		PublishAsync: ({ context }, topic: string, message: unknown) => {
			const data = copyJson(message);
			if (jsonSize(data) > MESSAGE_LIMIT) raise("MessagingService: The message is over 1 kB");
			request(context, "PublishAsync", topic);

			const sent = math.floor(context.world.unixTime());
			for (const { context: receiver } of context.world.servers) {
				const deliver = () =>
					messagingOf(receiver)
						.topics.get(topic)
						?.fire({ Data: copyJson(data), Sent: sent });
				receiver.after(DELIVERY_SECONDS, deliver);
			}
		},
	},
});
