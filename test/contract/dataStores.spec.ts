import { DataStoreService, HttpService, MessagingService, RunService } from "@rbxts/services";
import { assertSame } from "test/support/same";

// In Studio these need a published place with API access. They write only to a store of their own.
export = () => {
	const store = () => DataStoreService.GetDataStore("ContractSpecs");
	const newKey = () => HttpService.GenerateGUID(false);

	if (RunService.IsClient()) {
		it("keeps data stores from clients", () => {
			expect(() => store().GetAsync("key")).to.throw();
		});
		return;
	}
	if (RunService.IsStudio() && !pcall(() => store().SetAsync("probe", true))[0]) {
		print("The data store specs were left out: Studio has no access to API services.");
		return;
	}

	it("gives back a copy of what was stored, and nothing for an unused key", () => {
		const [key, value] = [newKey(), { list: [1, 2.5], flags: { on: true }, text: "é" }];
		expect(store().GetAsync(key)[0]).never.to.be.ok();
		store().SetAsync(key, value);
		const [read] = store().GetAsync(key);
		assertSame(read, value);
		expect(read).never.to.equal(value);
	});

	it("hands an update the stored value, and keeps it when the update returns nothing", () => {
		const key = newKey();
		store().SetAsync(key, 1);
		const update = (transform: Callback) => store().UpdateAsync(key, transform)[0];
		expect(update((count: number) => count + 1)).to.equal(2);
		expect(update(() => undefined)).never.to.be.ok();
		expect(store().GetAsync(key)[0]).to.equal(2);
	});

	it("keeps the user ids of a key", () => {
		const key = newKey();
		store().SetAsync(key, true, [1]);
		assertSame(store().GetAsync(key)[1]?.GetUserIds(), [1]);
	});

	it("refuses an empty key and one of 51 characters", () => {
		expect(() => store().SetAsync("", 1)).to.throw();
		expect(() => store().SetAsync("k".rep(51), 1)).to.throw();
	});

	it("refuses bad UTF-8 and engine types", () => {
		expect(() => store().SetAsync(newKey(), { text: string.char(200) })).to.throw();
		expect(() => store().SetAsync(newKey(), Vector3.one)).to.throw();
	});

	it("delivers a message to the server that sent it", () => {
		const topic = newKey();
		let received: unknown;
		const connection = MessagingService.SubscribeAsync(topic, (message) => (received = message.Data));
		MessagingService.PublishAsync(topic, { count: 3 });
		task.wait(3);
		connection.Disconnect();
		assertSame(received, { count: 3 });
	});
};
