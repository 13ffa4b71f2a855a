export = () => {
	function listen(signal: RBXScriptSignal<Callback>) {
		const calls = new Array<string>();
		return { calls, connection: signal.Connect((value: unknown) => calls.push(tostring(value))) };
	}

	it("defers a handler until the firing script yields", () => {
		const event = new Instance("BindableEvent");
		const { calls } = listen(event.Event);
		event.Fire("a");
		expect(calls.size()).to.equal(0);
		task.wait();
		expect(calls.join()).to.equal("a");
	});

	it("drops a deferred call on Disconnect, and keeps it on Destroy", () => {
		const event = new Instance("BindableEvent");
		const [dropped, kept] = [listen(event.Event), listen(event.Event)];
		event.Fire("a");
		dropped.connection.Disconnect();
		event.Destroy();
		task.wait();
		expect(dropped.calls.size()).to.equal(0);
		expect(kept.calls.join()).to.equal("a");
		expect(kept.connection.Connected).to.equal(false);
	});

	it("calls a Once handler once", () => {
		const event = new Instance("BindableEvent");
		let calls = 0;
		event.Event.Once(() => (calls += 1));
		event.Fire();
		event.Fire();
		task.wait();
		expect(calls).to.equal(1);
	});

	it("hands a waiting thread every argument", () => {
		const event = new Instance("BindableEvent") as BindableEvent<(a: number, b: number) => void>;
		task.defer(() => event.Fire(1, 2));
		const [a, b] = event.Event.Wait();
		expect(a + b).to.equal(3);
	});

	it("reports a property only when its value changes", () => {
		const folder = new Instance("Folder");
		const { calls } = listen(folder.GetPropertyChangedSignal("Name"));
		folder.Name = "Folder";
		folder.Name = "Other";
		task.wait();
		expect(calls.size()).to.equal(1);
	});

	it("gives a value object's Changed the new value", () => {
		const value = new Instance("IntValue");
		const { calls } = listen(value.Changed);
		value.Value = 4;
		value.Name = "Other";
		task.wait();
		expect(calls.join()).to.equal("4");
	});

	it("tells an ancestor of each instance in a subtree that arrives", () => {
		const [root, branch] = [new Instance("Folder"), new Instance("Model")];
		new Instance("Part", branch);
		const [children, descendants] = [listen(root.ChildAdded), listen(root.DescendantAdded)];
		branch.Parent = root;
		task.wait();
		expect(children.calls.join()).to.equal("Model");
		expect(descendants.calls.join()).to.equal("Model, Part");
	});
};
