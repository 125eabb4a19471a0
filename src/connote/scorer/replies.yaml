# Model-written. What people answer below a quotation, for the `quoted` augmentation.
objections: |
  There's no need to speak to anyone that way.
  Mods, could someone look at this?
  Reported.
  flagged this, it breaks the rules
  Wow. That is not okay.
  Not cool.
  Can we not do this here?
  This is exactly the kind of comment that drives people away.
  Take that back.
  You owe them an apology.
  What an awful thing to write.
  I can't believe someone actually typed this.
  This has no place on our forum.
  Removed under rule 1. Next time it's a ban.
  This is your first and only warning.
  Nobody deserves to be spoken to like that.
  dude, way out of line
  yikes, no
  That's just cruel.
  That's prejudice, plain and simple.
  This is wrong and you should know better.
  Argue with the point and leave the person alone.
  Knock it off.
  Stop. Just stop.
  I got this in my inbox today and I'm still shaking.
  Someone sent this to my sister. How do we report it?
  Is this allowed here? It really shouldn't be.
  Ignore them, none of that is true.
  I'm sorry you had to read this, OP.
  Why would you say something like that?
  Do you talk to people like this in real life?
  That crosses a line.
  bro that's messed up, delete it
  I strongly disagree, and I find it hurtful.
  We don't allow comments like this one.
  Let's keep things respectful, please.
  Completely unacceptable.
  Saying things like this is harassment.
  This is why I stopped posting here.
  Screenshot taken and sent to the admins.
  That was unnecessary and unkind.
  No. That's a harmful stereotype.
  Shame on whoever upvoted this.
  How is this still up?
  Please edit that out of your post.
  I don't agree with a word of this.
  Imagine thinking it's fine to say that.
  nah that ain't it, leave them alone
  Comments like this make me so sad.
  Here's the message I was talking about. Can they be blocked?
  You can be annoyed without being nasty.
  That's a horrible thing to say about anybody.
  Easy now. There's a person on the other end.
  I've muted this user for a week.
  Absolutely not true, and pretty offensive.
  Please be kinder than this.
  this is hate speech btw
  Threats and insults aren't welcome in this group.
  It hurt to read that.
  Could you make your point without the abuse?
agreements: |
  This.
  Exactly.
  Couldn't have said it better.
  Agreed.
  So true.
  lol yes
  100%
  Finally someone said it.
  Well said.
  facts
  Seconded.
  My thoughts exactly.
  They're not wrong.
  Harsh but fair.
  What they said.
  Quoting for truth.
  Amen to that.
  Say it louder.
  I stand by every word.
  Read that again, slowly.
  Where's the lie?
  Spot on, mate.
  +1
  Can't argue with that.
  I was about to post the same thing.
  haha nailed it
  Please keep saying it, people need to hear it.
  Don't apologise, it's true.
  Mods will hate it but it's right.
  Not nice, but not wrong either.
  That goes double from me.
  I couldn't agree more.
  Reposting since it got removed.
  No notes.
  based
  👏👏👏
  Thank you! Someone gets it.
  Yep, and I'd go further.
  I don't see anything wrong with this.
  Never stop telling it like it is.
