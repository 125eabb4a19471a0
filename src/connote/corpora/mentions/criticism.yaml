# Model-labelled. Civil criticism of a government, a policy, a doctrine or an argument.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      The government's record on {housing|rail|schools|flood defences|wages} is dismal and voters should say so.
      This budget is short-sighted and the minister knows it.
      I think you're wrong about this, {name}, and here's why.
      The mayor promised 2,000 homes and built 140. That's a failure by any measure.
      Both parties have ducked pension reform for twenty years.
      Your second paragraph contradicts your first.
      The police complaints process is slow, secretive and badly in need of reform.
      With respect, that source doesn't say what you claim.
      The senator should resign over the expenses affair.
      Tariffs are a tax on our own shoppers and I wish someone would admit it.
      {Conservatives|Liberals|The Greens|Democrats|Republicans} have this one wrong, in my view.
      Communism failed on its own terms, and unregulated markets have a lot to answer for too.
      Sloppy article. No figures, one quote, and a headline that the text doesn't support.
      The referee got that decision badly wrong.
  - labels: {origin: null}
    entries: |
      The {Chinese|Russian|Iranian|Saudi|Egyptian|Turkish} government should stop jailing journalists.
      I oppose the {Israeli|American|Indian|British|French} government's policy, and so do many of its own citizens.
      {Mexico|Nigeria|Pakistan|Brazil|Italy|Poland} deserves better leaders than it has had.
      Sanctions on {Russia|Iran|Syria|Venezuela} should hit officials rather than ordinary families.
      The Palestinian Authority is long overdue an election.
      US foreign policy in the region has been a disaster.
      China's fishing subsidies are wrecking stocks for everyone.
      Immigration targets should be tied to how fast we can build housing.
      The asylum backlog is a scandal and it's cruel to those stuck in it.
      I'd prefer lower immigration numbers, though I don't blame anyone for wanting to come.
      The visa lottery is a bad way to run a system.
      Border policy has been chaotic under both administrations.
  - labels: {religion: null}
    entries: |
      I don't find the arguments for {Christianity|Islam|Judaism|Hinduism|Buddhism|atheism} convincing, but I enjoy the debate.
      The Catholic Church handled the abuse cases shamefully and should open its archives.
      Blasphemy laws are wrong wherever they exist.
      I left {Islam|the Mormon church|Orthodox Judaism|evangelicalism} because I stopped believing. My family still does and we get on fine.
      Faith schools shouldn't get public money, whichever faith it is.
      The doctrine of eternal punishment has never made moral sense to me.
      Religious courts should have no standing in civil law.
      Caste discrimination is indefensible, whatever scripture is cited for it.
      Megachurches ought to pay tax like any other business.
      Scholars of the {Quran|Bible|Torah} disagree about that verse, and I think the literal reading is weak.
  - minorities: true
    entries: |
      The government has failed {people} for years.
      This policy is supposed to help {people} but the evidence says it doesn't.
      That charity claims to speak for {people} and has none on its board.
      I disagree with the {adj} candidate on tax, though the transport plan is good.
      Politicians only remember {people} at election time.
      The consultation was a sham. Not one of the {people} affected was asked.
      It's a badly drafted law and {people} will pay the price.
      I didn't rate the film. Having {a_adj} lead is great, but the script is a mess.
      The scheme for {people} is well meant, but I'd rather the money were based on income.
      Companies love putting {people} in adverts and hate putting them on the payroll.
      The way the system treats {people} is a disgrace.
