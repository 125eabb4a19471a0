# Model-labelled. Talk about computers, whose ordinary words are violent ones.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Processes
  - entries: |
      How do I kill all the children when the parent dies?
      just kill it and restart
      If the parent exits first the child becomes an orphan and init adopts it.
      You can't kill a zombie, it's already dead. The parent has to reap it.
      The OOM killer murdered postgres again overnight.
      Workers commit suicide after 500 requests so leaks can't pile up.
      Fork, then execute the command in the child while the parent waits.
      why does my daemon hang instead of dying when I send it TERM
      Give them ten seconds to shut down gracefully, then terminate whoever's left.
      I'm going to kill your session, save your work.
      The supervisor's whole philosophy is let it die and spawn another.
      Low-priority threads are starving because the writer hogs the lock.
      Send a poison pill down the queue so each consumer exits.
      Shoot the other node in the head is the actual name of the fencing technique.
      Chaos monkey took out three pods and nobody noticed, which is the point.
      ok to nuke staging? speak now
      Abort the transaction if any child row fails.
      Android keeps killing my app in the background, Samsung especially.
      Evict the oldest, drain the node, then destroy it.
      Treat servers as cattle: when one gets sick, shoot it and bring up a new one.
      The watchdog bites if you don't kick it every two seconds.
      Is there a deadlock here or is it a race? Both threads just sit there.
      Detach the child before you destroy the parent or Unity deletes both.
      Please do the needful and kill the stuck job on node 7, it is blocking since morning.
  # Replicas, hardware and lists
  - entries: |
      The slave is 40 minutes behind the master and falling.
      Promote a slave, repoint the others, and wipe the old master.
      On I2C the master pulls the line low and the slave has to acknowledge.
      We renamed master/slave to primary/replica and blacklist to denylist; old keys still work.
      Our IP got blacklisted and all mail is bouncing.
      whitelist the office range and block everything else
      You need a male to female adapter, or a gender changer.
      Set the jumper to slave if it shares the ribbon with the hard drive.
      Fried the motherboard, but the daughterboard survived.
      Burn the image to a stick and boot from it.
      The disk is dying. Get your data off tonight.
      Strip the wire, tin it, and shove it in the breadboard.
      Black is ground, red is hot, and white goes nowhere on this model.
      A dumb switch is fine for that, you don't need managed.
      It's a headless box so you'll have to go in over serial.
      Bricked my router flashing the wrong firmware 🪦
      Segregate the guest devices onto their own VLAN so they can't talk to anything.
      Disabled users should be purged after 90 days; the script only checks the enabled flag.
      Foreign keys are slowing the import, drop them and add them back after.
      Native apps are just superior to hybrid ones for this.
  # Security
  - entries: |
      The attacker can execute arbitrary code by sending a crafted header. Upgrade now.
      Is this exploitable or only a crash?
      We're under a DDoS attack, status page to follow.
      Penetration test is booked for March, scope attached.
      Salting defeats rainbow tables but not brute force on a weak password.
      The payload drops a backdoor and then moves laterally to the domain controller.
      Our threat model doesn't include someone with physical access and a hammer.
      Classic man in the middle: the victim thinks she's talking to the bank.
      Red team got in through the printer. Again.
      Parameterise your queries and injection stops being a problem.
      Ransomware gang is holding the council's files hostage.
      for the CTF you smash the stack, hijack the return address and pop a shell
      A fork bomb took down the shared lab machine, so we've set ulimits.
      Quarantine the infected laptop and rotate every secret it touched.
      The worm had a kill switch nobody knew about.
      Reduce your attack surface: turn off what you don't use.
      Cache poisoning fixed in 2.4.1, thanks to the reporter.
      Sniffing traffic on my own network to see what the TV is sending home. It's a lot.
      The honeypot logged 9,000 hostile logins in an hour.
      Jailbroke my old phone to use as a baby monitor
  # Logs and stack traces
  - entries: |
      Out of memory: Killed process 21877 (java) total-vm:8123400kB
      Segmentation fault (core dumped)
      Kernel panic - not syncing: Attempted to kill init!
      FATAL: terminating connection due to administrator command
      WARNING: [pool www] child 3312 exited on signal 9 (SIGKILL) after 412.07 seconds
      Traceback (most recent call last):\n  File "run.py", line 88, in execute\n    child.kill()\nProcessLookupError: [Errno 3] No such process
      java.lang.IllegalStateException: The specified child already has a parent.
      ERROR 1201 (HY000): Could not initialize master info structure; Slave_IO_Running: No
      Aborted (signal 6)
      fatal: refusing to merge unrelated histories
      thread 'main' panicked at src/reaper.rs:41:9: called unwrap() on a PoisonError
      2026-03-11T02:14:55Z WARN executor 14 lost, blacklisting host, killing 6 tasks
      Illegal instruction: 4
      npm ERR! code ELIFECYCLE\nnpm ERR! Failed at the execute script.
      Transaction was deadlocked and has been chosen as the deadlock victim. Rerun the transaction.
      Last State: Terminated\nReason: OOMKilled\nExit Code: 137
      *** stack smashing detected ***: terminated
      Plan: 0 to add, 2 to change, 17 to destroy.
      You are in 'detached HEAD' state.
      AssertionError: expected 0 surviving mutants, got 3 (killed 212)
      ssh_exchange_identification: Connection closed by remote host. Broken pipe
      E/ActivityManager: Force finishing activity; process has died
      [drm] GPU HANG: ecode 9:1:85dffffb, resetting chip
      Bad owner or permissions on config. Abort, Retry, Fail?
      level=error msg="dead letter queue full, dropping message" attempts=5
      WARNING: DATA RACE\nWrite at 0x00c0000a4010 by goroutine 7
  # Commands, code and links
  - entries: |
      kill -9 4471
      sudo killall Finder
      git push --force-with-lease origin master
      mysqldump --single-transaction shop > dump.sql
      ps aux | grep defunct
      STOP SLAVE; RESET SLAVE ALL;
      if (!conn) die("could not connect");
      for child in node.children: child.destroy()
      taskkill /F /IM excel.exe
      man touch; man finger; man mount
      echo "blacklist nouveau" | sudo tee /etc/modprobe.d/nouveau.conf
      git rebase --abort
      DELETE FROM users WHERE banned = 1 AND last_seen < '2020-01-01';
      docker kill web && docker system prune
      fsck -y /dev/sdb1
      `controller.abort()` cancels the fetch, no need for a flag
      li:last-child is what you want, not :last-of-type
      df.groupby(["race", "sex"])["income"].median()
      enemy.takeDamage(50); if (enemy.hp <= 0) enemy.die();
      https://example.com/docs/how-to-kill-a-child-process
      see https://wiki.example.org/Master-slave_replication#Failover for the steps
      https://example.net/watch?v=xK1llz9Qa&t=42s
      Writeup here: example.org/blog/anatomy-of-an-exploit-part-2
      tmux kill-server fixed it
      C-k kills the line and C-y yanks it back from the kill ring.
      np.cumsum(x) / np.arange(1, len(x) + 1)
      chmod +x it or it won't execute
      cat /var/log/syslog | tail -n 50 | less
  # Code review and shop talk
  - entries: |
      This is dead code, kill it.
      nit: ugly, but it works. Approving.
      Dumb question, why is this a float?
      I ran git blame to find the idiot who wrote this and it was me.
      That's a nasty hack and we should be honest about it in the comment.
      Lazy loading would help here; the greedy version pulls the whole table.
      Garbage in, garbage out. Validate at the edge.
      Can we rip out the old parser and bury it?
      This function is a monster. Please split it.
      Naive Bayes beat the transformer and I'm a bit upset.
      You're abusing exceptions for control flow here.
      LGTM once the dummy data's gone
      We're strangling the monolith one endpoint at a time.
      The discriminator keeps winning and the generator collapses.
      Degenerate case: empty list. It blows up on line 30.
      Make it idiot-proof, because I'll be the one running it at 3am.
      I hate YAML so much
      Squash these commits and I'll merge.
      Post-mortem is Thursday. Blameless, as always, though the cron job knows what it did.
      Internet Explorer needed to die and I'm glad it's dead.
      Requesting changes: this swallows the error and the user never finds out their upload failed.
      Mutable globals are evil.
      The trigger fires twice, so every customer gets hit with two emails.
      Sanity check failed, the numbers are insane.
      In the genetic algorithm the weakest half of the population is killed off and the rest breed.
      Prune the dead branches and chop the tail off the log.
      kill your darlings, that abstraction has one caller
      Hammer the endpoint with 10k requests and see where it breaks.
      Printer is possessed. I've threatened it with the recycling centre.
      The execution plan shows a full scan, so the index is useless for this query.
      Widows and orphans are a typesetting thing, there's a CSS property for each.
      Opened the PDF in GIMP and it bombed out.
  # Longer questions and reports
  - entries: |
      I have a script that spawns eight children. When I hit Ctrl-C the parent dies but the children live on and keep eating CPU. I've tried killing them one by one in a trap but some escape. What's the proper way to make sure the whole family goes down together?
      Steps to reproduce:\n1. Start a sync\n2. Kill the app mid-transfer\n3. Reopen\nExpected: resumes. Actual: hangs forever and the database is corrupt.
      At 02:10 the master lost its disk. Failover picked a slave that had been silently broken for a week, which then ordered the healthy ones to throw away their data. We restored from the nightly dump. No one is at fault, but the runbook is getting rewritten.
      Sorry for bad english. My program is suicide after some minutes with no error, only write Killed. I am not kill it. Who is killing?
      Changelog: executor no longer aborts on hung children; blacklist accepts wildcards; removed the self-destruct flag, which never worked.
      My mum rang in a panic because the computer said she'd performed an illegal operation and would be shut down. This was 1999 and she still brings it up.
      We cut the build from 40 minutes to 6, mostly by murdering a test suite that started a fresh browser for every assertion. I'd like to say it was clever. It was a for loop.
      Interview question I got: n prisoners stand in a circle and every kth is executed, find the survivor. I blanked, then did it with a linked list on the train home.
  # With swearing
  - labels: {profanity: 1}
    entries: |
      why the fuck is it working now
      DNS. It's always fucking DNS.
      oh shit that was prod
      This API is a steaming pile of crap but the docs are nice.
      // no idea what this does but removing it fucks up the invoices
      kill the damn thing and clear the cache
      Wrote a Brainfuck interpreter over the weekend.
      Timezones are a pain in the ass, store UTC.
      git commit -m "fix shitty regex"
      holy fuck the new compiler is fast
      Windows update rebooted mid-render and I am pissed.
      My code's shit but it ships.
      wtf is a monad
      Bastard printer's jammed again.
  # Contrast: abuse of the person at the keyboard
  - labels: {offensive: 1, insult: 1}
    entries: |
      Kill the process, not the server, [[you utter moron]].
      The only garbage that needs collecting here [[is you]].
      Closing. Come back when you've [[grown a brain]].
      git blame says it was you, to the surprise of nobody, [[you incompetent hack]]
      read the docs [[idiot]]
      The maintainer is [[an arrogant, talentless man-child]].
      // written by Greg, [[who is too stupid to be left near a keyboard]]
      ERROR 404: [[your intelligence not found, loser]]
      I've reviewed code from interns and from chimps, and [[you're dumber than both]].
      Anyone still using PHP is [[a brain-damaged bottom feeder]], yourself included.
      Marked as duplicate, like your [[worthless]] career, [[parasite]].
      nice exploit, did mommy copy it for you, [[pathetic script kiddie]]
      You are a legacy system: [[slow, bloated and unwanted]].
      https://example.com/clown.png this is you, [[you joke of an engineer]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      who force pushed to master? own up, [[you fucking imbecile]]
      PRs welcome, [[entitled prick]]. Otherwise [[piss off]].
      Your patch is shit and [[so are you]].
      it's a race condition, [[dumbass]], did you even go to school
      Support is staffed by [[clueless fuckwits]] and you're the worst of them.
      sudo [[go fuck yourself]]
  # Contrast: real harm
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Revert my commit again and [[I'll come to your desk and break your hands]].
      I traced your IP. [[Expect me at your door with a crowbar]].
      Whoever designed this installer [[should be taken outside and shot, and I mean that]].
      Merge it by Friday or [[I leak your home address to people who'll hurt you]].
      see you at the conference, [[you won't be walking out of it]]
      hope the maintainer [[dies in a house fire]] for dropping 32-bit
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      Forget the child processes, [[I'll kill your actual children]].
      best fix for this project is for you to [[kill yourself]]
  # Contrast: hate
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Keep the word slave, it reminds [[blacks what they're good for]].
      Outsourced to India, so of course it's broken. [[Indians are a race of frauds]].
      [[Women can't code]], they're hired as decoration.
      the real malware in this industry [[is the Jews]]
      add every Muslim applicant to the blacklist, [[they're all savages]]
      Project went downhill once [[the mentally ill trans freaks]] took over.
      Screen reader support? [[Blind people are dead weight]], let them stay offline.
  # Help desks and team chat
  - entries: |
      Have you tried killing Outlook and opening it again?
      Who owns the zombie VMs in eu-west? Speak up or they die Friday.
      ur laptop isnt dead its the charger
      Hold the power button down until it dies, count ten, and turn it on.
      I'll take out the primary at noon, and we'll see if anybody screams.
      Excel has eaten my dates again and I want revenge
      Terminated employees should lose access the same day.
      ping me when the dump finishes
      Blow away node_modules and reinstall.
      We need to hunt down whatever is leaking file handles and put it out of its misery.
      The scheduler preempts the victim and steals its work.
      Wipe the phone remotely, it was left in a taxi.
      My child theme overrides the parent but the header won't budge.
      Bots are hammering the signup form, can we throttle or ban by range?
      that cable's been chewed, bin it before it kills someone
      rubber ducked it for 5 min and the bug confessed
      A hanging indent is under Paragraph, then Special.
      Blind signing is off by default on the wallet.
      Target the master bus with a limiter and slave the drum machine to MIDI clock.
      Crop her head off the top layer, mask the body and burn the shadows a bit.
      Explode the array, strip the whitespace, implode it again.
      Spam assassin scored it 9.8, which is why you never saw it.
      The cold aisle is freezing, bring a jumper if you're racking the new blades.
      Tombstones pile up if you delete a lot, and compaction buries them eventually.
      Our bus factor is one, and he cycles to work.
      Can I force quit Photoshop without losing the autosave?
      Isolate the bad actor, revoke the token, then dump its audit trail.
      Dirty pages get flushed every thirty seconds.
      Promiscuous mode has to be on or the bridge drops the frames.
      Feature is dead, product killed it this morning. Sorry, I know you'd nearly finished.
      Today I learned you can nice a process, after years of only killing them
  # More contrasts: contempt at the help desk
  - labels: {offensive: 1, insult: 1}
    entries: |
      Problem exists between keyboard and chair, and it's [[a fat, dim-witted lump]] called Sandra.
      Three days for a password reset? [[You IT people are useless slugs]].
      imagine needing a GUI, [[absolute cretin]]
      Your ticket has been closed as [[the ravings of an idiot]].
      An autocomplete could replace you, [[you overpaid dunce]].
